package arcade.api;

import java.util.List;

/**
 * Shows frames and reports input. Displays are trusted: they run in the cabinet's own process.
 *
 * <p>Every method is called on one thread, which at the cabinet itself is the main one: {@link #init} once, then {@link
 * #pullEvents} and {@link #present} in turn about sixty times a second, then {@link #close}. A slow display gets fewer
 * frames; the game keeps its speed. Each time the player comes back to a display, a new module is made from the same
 * class loader.
 */
public interface DisplayModule extends ArcadeModule {
    /**
     * Opens the display. If it cannot start, it undoes what it did and throws: the exception's message is shown to the
     * player, and {@link #close} is not called.
     */
    default void init(DisplayContext context) {}

    /**
     * Returns, without waiting, the keys, text, mouse, pad, focus and close events since the last call. The cabinet
     * maps them to buttons.
     */
    List<Event> pullEvents();

    /** Shows the newest frame, which is valid until this call returns. */
    void present(Frame frame);

    /**
     * Says whether key releases are reported. If not, the display reports every keystroke as a press, repeats included,
     * and the cabinet works out the releases.
     */
    default boolean reportsReleases() {
        return true;
    }
}
