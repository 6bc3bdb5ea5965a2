package arcade.games.claim;

import arcade.kit.maze.Cell;
import java.util.List;

/** Something on the open ground that cuts any unfinished line which it touches. */
sealed interface Foe permits Tangle, Mite, Spinner {
    void step(List<Marker> markers);

    /** Returns its parts, which share their middle. */
    List<Rod> rods();

    /** Returns how far from its middle it could cut a line within so many steps, if it goes on as it usually does. */
    double reach(double steps);

    default double x() {
        return rods().get(0).x();
    }

    default double y() {
        return rods().get(0).y();
    }

    default Cell cell() {
        return Field.cellAt(x(), y());
    }
}
