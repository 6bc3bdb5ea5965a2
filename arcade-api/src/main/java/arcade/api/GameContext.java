package arcade.api;

import java.util.OptionalLong;
import java.util.random.RandomGenerator;

/** All that a game can ask of the cabinet. What it returns is recorded with the run, so a replay sees the same. */
public interface GameContext {
    /** Returns the same {@link SeededRandom} for the module's life. It is reseeded before each restart. */
    RandomGenerator random();

    /** Returns the id of this run's {@link GameMode}, or an empty string in a game without modes. */
    default String mode() {
        return "";
    }

    /** Returns how many people play this run. In a game without modes it is the header's number. */
    default int players() {
        return 1;
    }

    /** Says whether player 1 holds the button, as of the events delivered so far. A run starts with nothing held. */
    default boolean isHeld(Button button) {
        return isHeld(button, 1);
    }

    /** Says whether a player, counted from 1, holds the button. */
    boolean isHeld(Button button, int player);

    /** Says whether the key is held. */
    boolean isHeld(Key key);

    /** Says whether the mouse button is held. */
    boolean isHeld(MouseButton button);

    /** Returns the x of this run's latest mouse event, or 0 before the first. */
    int pointerX();

    /** Returns the y of this run's latest mouse event, or 0 before the first. */
    int pointerY();

    /** Returns the best score of this run's table when the run began, if it had one. */
    OptionalLong bestScore();

    /** Returns the progress that this game keeps for this player. */
    Storage storage();

    /** Returns the width of a text's longest line in pixels, in a TrueType font as in a built-in one. */
    default int width(Text text) {
        return text.width();
    }

    /**
     * Turns text entry on or off; a run starts with it off. While it is on, letters and Backspace type instead of
     * acting as buttons, {@link TextEvent}s arrive, and a pad gets an on-screen keyboard.
     */
    void setTextEntry(boolean on);
}
