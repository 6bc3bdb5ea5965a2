package arcade.kit;

/** A box near a mover: an actor's hit box or one tile, moved to the mover's side of a wrapping edge. Reused. */
final class Obstacle {
    static final int NO_TILE = -1;

    Actor actor;
    long left;
    long top;
    long right;
    long bottom;
    int column;
    int row;

    // How the current pixel step meets it: the distance to go on each axis, negative where the two overlap already.
    long gapX;
    long gapY;

    Obstacle(Actor actor) {
        this.actor = actor;
    }

    boolean isOverlapped() {
        return gapX < 0 && gapY < 0;
    }

    boolean isCorner() {
        return gapX >= 0 && gapY >= 0;
    }

    /** Says whether a handler has removed it since it was found. */
    boolean isGone() {
        return !actor.alive || (actor instanceof Walls walls && !walls.tiles.isSolid(column, row));
    }

    /** Orders overlaps, then faces, then corners; the nearer first; then the older actor, then tiles as they are read. */
    boolean comesBefore(Obstacle other) {
        if (rank() != other.rank()) {
            return rank() < other.rank();
        }
        if (actor.id != other.actor.id) {
            return actor.id < other.actor.id;
        }
        return row != other.row ? row < other.row : column < other.column;
    }

    private long rank() {
        return isCorner() ? Fixed.ONE + gapX + gapY : Math.max(gapX, gapY);
    }
}
