package arcade.games.summit;

/** What a cell of a level's ground does. The names are the tiles' classes in Tiled. */
enum Tile {
    AIR,
    EARTH,
    ICE,
    BELT_LEFT,
    BELT_RIGHT,
    LEDGE,
    NET,
    UPDRAFT,
    SPIKES,
    HANGING_SPIKES,
    WATER;

    static final int SIZE = 16;

    private static final double BELT_SPEED = 0.75;

    /** Returns the column or row that a coordinate is in. */
    static int cell(double coordinate) {
        return (int) Math.floor(coordinate / SIZE);
    }

    /** Returns the last column or row of something that ends at a coordinate. */
    static int lastCell(double end) {
        return (int) Math.ceil(end / SIZE) - 1;
    }

    boolean isSolid() {
        return this == EARTH || this == ICE || carry() != 0;
    }

    /** Returns how far it moves what stands on it to the right in a step. */
    double carry() {
        return this == BELT_RIGHT ? BELT_SPEED : this == BELT_LEFT ? -BELT_SPEED : 0;
    }

    /** Says whether it hurts a box that is placed relative to its cell. Less of it hurts than is drawn. */
    boolean hurts(Box box) {
        return switch (this) {
            case SPIKES -> box.overlaps(new Box(3, 10, 10, 6));
            case HANGING_SPIKES -> box.overlaps(new Box(3, 0, 10, 6));
            case WATER -> box.bottom() > 10;
            default -> false;
        };
    }
}
