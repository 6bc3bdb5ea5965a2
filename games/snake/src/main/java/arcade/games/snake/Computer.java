package arcade.games.snake;

import static arcade.kit.Game.SECOND;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Steers a snake. In each cell it takes the way that has room, then the one that is safe, and then the shortest. */
final class Computer {
    /** What it goes for, and how well. */
    enum Style {
        /** Goes for food, and makes no mistakes. */
        PERFECT(3, 0),
        /** Goes for food, and looks only a little way ahead. */
        GREEDY(0.4, 10),
        /** Tries to cross in front of the nearest snake. */
        HUNTER(1, 6),
        /** Goes for food, and keeps clear of other heads. */
        WARY(1, 7);

        /** The room that it wants, as a multiple of its length. */
        private final double foresight;

        /** One move in so many, it goes straight on without looking; never if 0. */
        private final int lapse;

        Style(double foresight, int lapse) {
            this.foresight = foresight;
            this.lapse = lapse;
        }
    }

    /** Nobody lapses in a round's opening, which would hand it to the others. */
    private static final int ALERT_STEPS = 12 * SECOND;

    private static final int CUT_OFF = 3;

    private final Style style;
    private final RandomGenerator random;
    private Snake.@Nullable Segment decidedAt;

    Computer(Style style, RandomGenerator random) {
        this.random = random;
        this.style = style;
    }

    /** Returns the turn to make, at most once in each cell. */
    Optional<Direction> choose(Garden garden, Snake snake) {
        if (snake.hasCrashed() || snake.body().get(0).equals(decidedAt)) {
            return Optional.empty();
        }
        decidedAt = snake.body().get(0);
        if (garden.maze().get(snake.head()) == Ground.ICE || lapses(garden)) {
            return Optional.empty();
        }
        Survey survey = new Survey(garden, snake, style == Style.PERFECT || style == Style.WARY);
        Cell goal = goal(garden, snake);
        int room = 4 + (int) (style.foresight * snake.body().size());
        Direction best = snake.heading();
        Survey.Outlook outlook = survey.look(best, goal, room);
        for (Direction way : List.of(best.turned(1), best.turned(-1))) {
            Survey.Outlook other = survey.look(way, goal, room);
            if (other.isBetterThan(outlook)) {
                best = way;
                outlook = other;
            }
        }
        return best == snake.heading() ? Optional.empty() : Optional.of(best);
    }

    private boolean lapses(Garden garden) {
        return style.lapse > 0 && garden.steps() > ALERT_STEPS && random.nextInt(style.lapse) == 0;
    }

    private Cell goal(Garden garden, Snake snake) {
        Cell food = garden.feature(Prize.class).map(Prize::cell).orElse(garden.apple());
        Cell goal = null;
        for (Snake other : style == Style.HUNTER ? garden.snakes() : List.<Snake>of()) {
            Cell ahead = other.head().next(other.heading(), CUT_OFF);
            if (other.index() != snake.index()
                    && !other.hasCrashed()
                    && garden.isFree(ahead)
                    && (goal == null
                            || snake.head().distanceTo(ahead) < snake.head().distanceTo(goal))) {
                goal = ahead;
            }
        }
        return goal != null ? goal : food != null ? food : snake.head();
    }
}
