package arcade.api;

/** The controls of a pad, by position. A display reports the d-pad, a hat and the left stick alike as directions. */
public enum PadButton {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    SOUTH,
    EAST,
    WEST,
    NORTH,
    LEFT_SHOULDER,
    RIGHT_SHOULDER,
    LEFT_TRIGGER,
    RIGHT_TRIGGER,
    LEFT_STICK,
    RIGHT_STICK,
    START,
    BACK,
    GUIDE
}
