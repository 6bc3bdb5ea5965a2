package arcade.core.input;

/** What the player asks of the cabinet rather than of a game. */
public enum Command {
    /** Opens the pause menu; on a screen, goes back. */
    PAUSE,
    NEXT_DISPLAY,
    PREVIOUS_DISPLAY,
    NEXT_GAME,
    PREVIOUS_GAME,
    RESTART,
    /** A rewind begins. It lasts while {@link Input#rewinding} is true. */
    REWIND,
    SCREENSHOT,
    GIF,
    FULLSCREEN,
    QUIT,
    /** Focus was lost, or a pad in use was unplugged. */
    ATTENTION_LOST;

    /** Says whether a hotkey can give this command. */
    public boolean bindable() {
        return this != ATTENTION_LOST;
    }
}
