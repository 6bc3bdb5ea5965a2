package arcade.kit;

/** An edge of a hit box. */
public enum Side {
    LEFT,
    RIGHT,
    TOP,
    BOTTOM;

    /** Returns the side that faces this one. */
    public Side opposite() {
        return isLeftOrRight() ? (this == LEFT ? RIGHT : LEFT) : (this == TOP ? BOTTOM : TOP);
    }

    public boolean isLeftOrRight() {
        return this == LEFT || this == RIGHT;
    }

    int axis() {
        return isLeftOrRight() ? Answer.X : Answer.Y;
    }
}
