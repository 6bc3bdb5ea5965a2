package arcade.games.snake;

import static arcade.kit.Game.SECOND;

import arcade.kit.Steps;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import org.jspecify.annotations.Nullable;

/** The star, or the mouse that runs away, which follows every third apple and is worth less each second. */
final class Prize implements Feature {
    static final int STEPS = 6 * SECOND;
    static final int MOUSE_PACE = 14;

    private static final int APPLES = 3;
    private static final int MOUSE_SIGHT = 7;

    private final boolean mouse;
    private @Nullable Cell cell;
    private Direction facing = Direction.RIGHT;
    private int stepsLeft;
    private int apples;

    private Prize(boolean mouse) {
        this.mouse = mouse;
    }

    static Prize star() {
        return new Prize(false);
    }

    static Prize mouse() {
        return new Prize(true);
    }

    @Override
    public void appleEaten(Garden garden, Snake snake) {
        if (++apples % APPLES == 0 && cell == null) {
            cell = garden.freeCell(anywhere -> true);
            stepsLeft = STEPS;
            if (cell != null) {
                garden.report(new GameEvent(GameEvent.Kind.PRIZE_APPEARED, cell));
            }
        }
    }

    @Override
    public void step(Garden garden) {
        if (cell == null) {
            return;
        }
        if (--stepsLeft == 0) {
            garden.report(new GameEvent(GameEvent.Kind.PRIZE_FADED, cell));
            cell = null;
        } else if (mouse && stepsLeft % MOUSE_PACE == 0) {
            flee(garden, cell);
        }
    }

    private void flee(Garden garden, Cell from) {
        Cell hunter = garden.snakes().get(0).head();
        int distance = from.distanceTo(hunter);
        for (int turn = 0; turn < Direction.ALL.size() && distance <= MOUSE_SIGHT; turn++) {
            Cell to = from.next(facing.turned(turn));
            if (to.distanceTo(hunter) > distance && garden.isFree(to)) {
                facing = facing.turned(turn);
                cell = to;
                return;
            }
        }
    }

    @Override
    public void entered(Garden garden, Snake snake) {
        if (occupies(snake.head())) {
            garden.report(new GameEvent(GameEvent.Kind.PRIZE_EATEN, snake.head(), snake.index(), worth()));
            cell = null;
        }
    }

    @Override
    public boolean occupies(Cell other) {
        return other.equals(cell);
    }

    /** Returns two apples for each second that it has left, or four for the mouse. */
    int worth() {
        return (mouse ? 40 : 20) * secondsLeft();
    }

    int secondsLeft() {
        return Steps.toSeconds(stepsLeft);
    }

    int stepsLeft() {
        return stepsLeft;
    }

    @Nullable
    Cell cell() {
        return cell;
    }

    Direction facing() {
        return facing;
    }

    boolean isMouse() {
        return mouse;
    }
}
