package arcade.games.claim;

import arcade.kit.maze.Cell;
import java.util.List;

/** A blade that turns on the spot, and draws itself in to pass a border. */
final class Spinner implements Foe {
    static final int POINTS = 1000;

    private static final double ARM = 44;

    private final Field field;
    private final double speed;
    private Rod blade;
    private double angle;
    private double arm;

    Spinner(Field field, double speed, Cell tile) {
        this.field = field;
        this.speed = speed;
        blade = new Rod(Field.x(tile), Field.y(tile), 0, 0);
    }

    @Override
    public void step(List<Marker> markers) {
        angle += speed;
        arm = Math.min(ARM, arm + 2) + 1;
        do {
            blade = Rod.at(blade.x(), blade.y(), --arm, angle);
        } while (blade.touchesBorder(field));
    }

    @Override
    public List<Rod> rods() {
        return List.of(blade);
    }

    @Override
    public double reach(double steps) {
        return ARM + Field.CELL;
    }
}
