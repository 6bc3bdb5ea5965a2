package arcade.games.blocks;

import arcade.api.SeededRandom;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One player's well, with the piece that falls in it, the one on hold and those to come. */
final class Field {
    /** The steps for which a piece that has landed can still be moved. */
    static final int LOCK_DELAY = 30;

    /** How often a move starts that delay again, until the piece gets lower than it has been. */
    static final int LOCK_RESETS = 15;

    static final int CLEAR_DELAY = 18;

    private static final int STEPS_A_ROW_LOWERED = 2;
    private static final int MOST_GARBAGE_AT_ONCE = 8;

    enum State {
        FALLING,
        CLEARING,
        TOPPED_OUT
    }

    private final Well well = new Well();
    private final Bag bag;
    private final RandomGenerator gaps;
    private final List<GameEvent> events = new ArrayList<>();

    /** Turns and holds that were asked for while rows were clearing, for the next piece. */
    private final Set<Move> early = EnumSet.noneOf(Move.class);

    private State state = State.FALLING;
    private Piece piece;
    private @Nullable Shape held;
    private boolean canHold = true;
    private boolean turnedLast;
    private int sinceFall;
    private int waited;
    private int resets;
    private int lowest = Well.HEIGHT;
    private int lines;
    private int combo;
    private boolean lastWasHard;
    private int garbageDue;

    /** Fields with the same seed get the same pieces. */
    Field(long seed) {
        bag = new Bag(SeededRandom.of(seed));
        gaps = SeededRandom.of(~seed);
        piece = Piece.entering(bag.take());
    }

    /** Takes one step, at a speed given as the steps in which a piece falls one row. */
    List<GameEvent> step(Set<Move> moves, int stepsARow) {
        events.clear();
        if (state == State.CLEARING) {
            moves.stream().filter(move -> move.compareTo(Move.LEFT) < 0).forEach(early::add);
            if (++waited == CLEAR_DELAY) {
                well.removeFullRows();
                enter(bag.take());
            }
        } else if (state == State.FALLING) {
            early.addAll(moves);
            for (Move move : early) {
                if (state == State.FALLING) {
                    make(move);
                }
            }
            early.clear();
            if (state == State.FALLING && !moves.contains(Move.DROP)) {
                fall(moves.contains(Move.LOWER), stepsARow);
            }
        }
        return List.copyOf(events);
    }

    private void make(Move move) {
        switch (move) {
            case HOLD -> hold();
            case TURN_RIGHT, TURN_LEFT ->
                well.turned(piece, move == Move.TURN_RIGHT ? 1 : -1).ifPresent(turned -> moveTo(turned, move));
            case LEFT, RIGHT -> moveTo(piece.moved(move == Move.LEFT ? -1 : 1, 0), move);
            case LOWER -> {}
            case DROP -> {
                Piece landed = ghost();
                events.add(new GameEvent.Fell(move, piece.y() - landed.y()));
                turnedLast &= landed.equals(piece);
                piece = landed;
                lock();
            }
        }
    }

    private void moveTo(Piece moved, Move move) {
        if (well.fits(moved)) {
            piece = moved;
            turnedLast = move == Move.TURN_RIGHT || move == Move.TURN_LEFT;
            if (waited > 0 && resets++ < LOCK_RESETS) {
                waited = 0;
            }
            events.add(new GameEvent.Made(move));
        }
    }

    private void hold() {
        if (canHold) {
            Shape next = held == null ? bag.take() : held;
            held = piece.shape();
            events.add(new GameEvent.Made(Move.HOLD));
            enter(next);
            canHold = false;
        }
    }

    private void fall(boolean lowered, int stepsARow) {
        if (!well.fits(piece.moved(0, -1))) {
            if (++waited >= LOCK_DELAY) {
                lock();
            }
        } else if (++sinceFall >= (lowered ? Math.min(stepsARow, STEPS_A_ROW_LOWERED) : stepsARow)) {
            piece = piece.moved(0, -1);
            sinceFall = 0;
            turnedLast = false;
            if (piece.y() < lowest) {
                lowest = piece.y();
                waited = 0;
                resets = 0;
            }
            if (lowered) {
                events.add(new GameEvent.Fell(Move.LOWER, 1));
            }
        }
    }

    private void lock() {
        boolean spin = turnedLast && piece.shape() == Shape.T && filledCorners() >= 3;
        well.add(piece);
        events.add(new GameEvent.Locked(piece));
        List<Integer> full = well.fullRows();
        if (!full.isEmpty()) {
            boolean hard = spin || full.size() == 4;
            events.add(new GameEvent.Cleared(
                    new Clear(full.size(), spin, hard && lastWasHard, combo++, full.size() == well.height()), full));
            lastWasHard = hard;
            lines += full.size();
            state = State.CLEARING;
            waited = 0;
        } else if (piece.cells().stream().allMatch(cell -> cell.y() >= Well.HEIGHT)) {
            topOut();
        } else {
            combo = 0;
            raiseGarbage();
            enter(bag.take());
        }
    }

    private int filledCorners() {
        int filled = 0;
        for (int corner = 0; corner < 4; corner++) {
            filled += well.isFilled(piece.x() + corner % 2 * 2 - 1, piece.y() + corner / 2 * 2 - 1) ? 1 : 0;
        }
        return filled;
    }

    private void raiseGarbage() {
        int rows = Math.min(garbageDue, MOST_GARBAGE_AT_ONCE);
        if (rows > 0) {
            int gap = gaps.nextInt(Well.WIDTH);
            for (int i = 0; i < rows; i++) {
                well.raise(Well.FULL_ROW & ~(1 << gap));
            }
            garbageDue -= rows;
            events.add(new GameEvent.Raised(rows));
        }
    }

    private void enter(Shape shape) {
        piece = Piece.entering(shape);
        state = State.FALLING;
        canHold = true;
        turnedLast = false;
        sinceFall = 0;
        waited = 0;
        resets = 0;
        lowest = piece.y();
        if (!well.fits(piece)) {
            topOut();
        }
    }

    private void topOut() {
        state = State.TOPPED_OUT;
        events.add(new GameEvent.ToppedOut());
    }

    /** Goes on with an empty well. */
    void startOver() {
        well.empty();
        combo = 0;
        enter(bag.take());
    }

    /** Cancels as much as it can of the garbage that is due here, and sends the rest to a rival. */
    void attack(Field rival, int rows) {
        int cancelled = Math.min(rows, garbageDue);
        garbageDue -= cancelled;
        rival.receive(rows - cancelled);
    }

    /** Takes garbage, which rises when the next piece lands without clearing a row. */
    void receive(int rows) {
        garbageDue += rows;
    }

    State state() {
        return state;
    }

    Well well() {
        return well;
    }

    Piece piece() {
        return piece;
    }

    /** Returns the piece where it would land. */
    Piece ghost() {
        return well.dropped(piece);
    }

    Optional<Shape> held() {
        return Optional.ofNullable(held);
    }

    boolean canHold() {
        return canHold;
    }

    List<Shape> preview() {
        return bag.preview();
    }

    /** Returns the steps that have passed of the lock delay, or of the clearing. */
    int waited() {
        return waited;
    }

    int lines() {
        return lines;
    }

    int garbageDue() {
        return garbageDue;
    }
}
