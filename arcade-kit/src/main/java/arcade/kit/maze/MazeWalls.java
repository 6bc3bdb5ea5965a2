package arcade.kit.maze;

import arcade.kit.Canvas;
import arcade.kit.Walls;
import java.util.function.Predicate;

/**
 * A maze as an actor in a world, for things that move freely among its walls. It goes where its view is, draws that
 * view, and follows every change to the cells.
 */
public class MazeWalls extends Walls {
    private final MazeView<?> view;

    /** Makes walls of the cells whose type passes a test. */
    public <T extends Enum<T>> MazeWalls(MazeView<T> view, Predicate<T> solid) {
        super(
                view.maze().columns(),
                view.maze().rows(),
                view.tileWidth(),
                view.tileHeight(),
                (column, row) -> solid.test(view.maze().get(column, row)));
        this.view = view;
    }

    @Override
    protected void added() {
        Cell corner = new Cell(0, 0);
        place(view.x(corner), view.y(corner));
    }

    @Override
    protected void draw(Canvas canvas) {
        canvas.add(view.drawable());
    }
}
