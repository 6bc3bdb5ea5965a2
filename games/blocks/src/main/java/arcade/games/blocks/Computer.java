package arcade.games.blocks;

import java.util.Optional;
import java.util.Set;

/** Plays a field with a person's moves, one every so many steps. It sees only what is on the screen. */
final class Computer {
    /** The first move towards a landing place, and how good that is. */
    private record Plan(Move first, double value) {
        Plan orBetter(Plan other) {
            return other.value > value ? other : this;
        }
    }

    /** Among equal places the nearest wins, so that planning anew before each move never goes in circles. */
    private static final double COST_OF_A_MOVE = 0.01;

    private final int stepsAMove;
    private int waited;

    Computer(int stepsAMove) {
        this.stepsAMove = stepsAMove;
    }

    Set<Move> moves(Field field) {
        if (field.state() != Field.State.FALLING || ++waited < stepsAMove) {
            return Set.of();
        }
        waited = 0;
        Plan plan = plan(field.well(), field.piece());
        if (field.canHold()) {
            Piece other = Piece.entering(field.held().orElse(field.preview().get(0)));
            plan = plan.orBetter(new Plan(Move.HOLD, plan(field.well(), other).value - 1));
        }
        return Set.of(plan.first);
    }

    private static Plan plan(Well well, Piece piece) {
        Optional<Piece> right = well.turned(piece, 1);
        return slide(well, Optional.of(piece), 0, Move.DROP)
                .orBetter(slide(well, right, 1, Move.TURN_RIGHT))
                .orBetter(slide(well, well.turned(piece, -1), 1, Move.TURN_LEFT))
                .orBetter(slide(well, right.flatMap(once -> well.turned(once, 1)), 2, Move.TURN_RIGHT));
    }

    /** Finds the best column for a piece that has been turned so many times. */
    private static Plan slide(Well well, Optional<Piece> turned, int turns, Move first) {
        Plan best = new Plan(Move.DROP, Double.NEGATIVE_INFINITY);
        for (int side = -1; side <= 1 && turned.isPresent(); side += 2) {
            for (int distance = 0; well.fits(turned.get().moved(side * distance, 0)); distance++) {
                double value = Landings.value(well, well.dropped(turned.get().moved(side * distance, 0)));
                Move move = turns > 0 || distance == 0 ? first : side < 0 ? Move.LEFT : Move.RIGHT;
                best = best.orBetter(new Plan(move, value - COST_OF_A_MOVE * (turns + distance)));
            }
        }
        return best;
    }
}
