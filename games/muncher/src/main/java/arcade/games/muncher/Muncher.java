package arcade.games.muncher;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Walker;

/** The player's creature, which forgives a turn that is asked for early or a little late. */
final class Muncher {
    /** How far past a corner, in cells, a player's turn still takes it. */
    static final double GRACE = 0.4;

    /** How near, in cells, another must come to touch. Sprites overlap before then, so a near miss is a miss. */
    private static final double REACH = 0.6;

    private final Board board;
    private final Walker walker;

    Muncher(Board board) {
        this.board = board;
        Cell start = board.maze().find(Tile.START);
        walker = Walker.smooth(board.maze(), start, 0, board::isOpenToMuncher);
        setOff(start, Direction.LEFT);
    }

    private void setOff(Cell cell, Direction way) {
        walker.place(cell, way);
        walker.steer(way);
    }

    /** Moves for a step, and says whether that took it through a mirror. */
    boolean step(double speed) {
        walker.setSpeed(speed * board.footing(cell(), walker.facing()));
        if (!walker.step() || board.maze().get(walker.cell()) != Tile.MIRROR) {
            return false;
        }
        Cell exit = board.mirrorOpposite(walker.cell());
        setOff(exit, board.maze().exits(exit, board::isOpenToMuncher).get(0));
        return true;
    }

    /** Turns at the first chance, unless another turn is asked for before then. */
    void steer(Direction way) {
        walker.steer(way, GRACE);
    }

    boolean touches(Walker other) {
        double down = Math.abs(other.row() - walker.row());
        if (down >= REACH) {
            return false;
        }
        double across = Math.abs(other.column() - walker.column());
        return down + Math.min(across, board.maze().columns() - across) < REACH;
    }

    Walker walker() {
        return walker;
    }

    Cell cell() {
        return walker.nearestCell();
    }
}
