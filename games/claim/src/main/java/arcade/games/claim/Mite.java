package arcade.games.claim;

import java.util.List;

/** A small foe that runs diagonally and bounces off the border. */
final class Mite implements Foe {
    static final int POINTS = 500;

    private static final double RADIUS = 3;

    private final Field field;
    private Rod body;
    private double dx;
    private double dy;

    /** Starts towards the middle of the field. */
    Mite(Field field, double speed, double x, double y) {
        this.field = field;
        body = bodyAt(x, y);
        dx = 2 * x < Field.TILES_ACROSS * Field.TILE ? speed : -speed;
        dy = 2 * y < Field.TILES_DOWN * Field.TILE ? speed : -speed;
    }

    private static Rod bodyAt(double x, double y) {
        return new Rod(x, y, RADIUS, RADIUS);
    }

    @Override
    public void step(List<Marker> markers) {
        dx = move(dx, 0) ? dx : -dx;
        dy = move(0, dy) ? dy : -dy;
    }

    private boolean move(double right, double down) {
        Rod next = bodyAt(body.x() + right, body.y() + down);
        if (next.touchesBorder(field)) {
            return false;
        }
        body = next;
        return true;
    }

    @Override
    public List<Rod> rods() {
        return List.of(body);
    }

    @Override
    public double reach(double steps) {
        return Field.TILE + steps * Math.abs(dx);
    }
}
