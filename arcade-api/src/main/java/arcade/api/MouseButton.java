package arcade.api;

/** The buttons of a mouse. */
public enum MouseButton {
    LEFT,
    MIDDLE,
    RIGHT
}
