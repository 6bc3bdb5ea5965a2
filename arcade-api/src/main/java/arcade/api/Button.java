package arcade.api;

/** The buttons that each player has. */
public enum Button {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    A,
    B,
    X,
    Y,
    L,
    R,
    START
}
