package arcade.kit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How two actors meet. "The first" is the handler's first argument. The object is reused: do not keep it. */
public final class Contact {
    /** Decides what comes of a contact. */
    @FunctionalInterface
    public interface Handler<A, B> {
        /** Returns what the one that moved is to do. */
        Answer touch(A first, B second, Contact contact);
    }

    /** Hears of a contact's end. */
    @FunctionalInterface
    public interface Listener<A, B> {
        /** Is told the side at which the two last met. */
        void part(A first, B second, Contact contact);
    }

    @Nullable
    Actor mover;

    Side side = Side.LEFT;
    boolean begins;
    boolean corner;
    int column;
    int row;

    Contact() {}

    /** Returns the one of the two that moved. */
    public Actor mover() {
        return Objects.requireNonNull(mover);
    }

    /** Returns the side of the first that meets the second. If they overlap, it is the side that is least deep in. */
    public Side side() {
        return side;
    }

    /** Says whether the two were apart until now. A contact lasts while they overlap, or rest together after a stop. */
    public boolean begins() {
        return begins;
    }

    /** Says whether they meet corner to corner. The side is then the one that is reached last. */
    public boolean isCorner() {
        return corner;
    }

    /** Returns the column of the tile that is hit, or -1 if neither of the two is {@link Walls}. */
    public int column() {
        return column;
    }

    /** Returns the row of the tile that is hit, or -1 if neither of the two is {@link Walls}. */
    public int row() {
        return row;
    }

    /** Returns the answer that stops the mover at this side and lets it slide along it. */
    public Answer slide() {
        return side.isLeftOrRight() ? Answer.STOP_X : Answer.STOP_Y;
    }

    /** Returns the first's speed to the right after a bounce. Two bricks hit at once do not turn it back again. */
    public double bounceX(double dx) {
        return side.isLeftOrRight() ? Math.copySign(dx, side == Side.LEFT ? 1 : -1) : dx;
    }

    /** Returns the first's speed downwards after a bounce. */
    public double bounceY(double dy) {
        return side.isLeftOrRight() ? dy : Math.copySign(dy, side == Side.TOP ? 1 : -1);
    }
}
