package arcade.games.muncher;

import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Walker;
import java.util.List;

/** The fruit while it is out: on the plate, or on the back of a mouse that runs from the muncher. */
final class Prize {
    static final int STEPS = 10 * Game.SECOND;

    private static final double MOUSE_SPEED = 3;

    private final Board board;
    private final Walker walker;
    private int stepsLeft;

    Prize(Board board) {
        this.board = board;
        walker = Walker.smooth(board.maze(), board.plate(), MOUSE_SPEED, board::isOpenToMuncher);
    }

    void appear() {
        stepsLeft = hasMouse() ? 3 * STEPS / 2 : STEPS;
        walker.place(board.plate(), Direction.LEFT);
        if (hasMouse()) {
            walker.steer(Direction.LEFT);
        }
    }

    /** Advances by a step, and says whether it has just faded. */
    boolean step(Cell muncher) {
        if (!isOut()) {
            return false;
        }
        walker.step(cell -> flee(cell, muncher));
        return --stepsLeft == 0;
    }

    private void flee(Cell cell, Cell muncher) {
        List<Direction> ways = walker.waysOn();
        Direction best = walker.facing();
        int most = -1;
        for (Direction way : ways) {
            if (cell.next(way).distanceTo(muncher) > most) {
                most = cell.next(way).distanceTo(muncher);
                best = way;
            }
        }
        walker.steer(best);
    }

    void take() {
        stepsLeft = 0;
    }

    int points() {
        return board.level().fruit().points() * (hasMouse() ? 2 : 1);
    }

    boolean hasMouse() {
        return board.level().mouse();
    }

    boolean isOut() {
        return stepsLeft > 0;
    }

    int stepsLeft() {
        return stepsLeft;
    }

    Walker walker() {
        return walker;
    }
}
