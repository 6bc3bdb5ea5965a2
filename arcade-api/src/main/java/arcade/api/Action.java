package arcade.api;

/** What happened to a button or a key. */
public enum Action {
    PRESS,
    /** It is still held, and a menu would move on by one. */
    REPEAT,
    RELEASE
}
