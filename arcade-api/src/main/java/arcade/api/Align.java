package arcade.api;

/** Which point of a line of text is at its x. */
public enum Align {
    LEFT,
    CENTER,
    RIGHT
}
