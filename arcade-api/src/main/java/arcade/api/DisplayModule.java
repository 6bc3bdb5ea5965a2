package arcade.api;

import java.net.URI;
import java.util.List;
import java.util.Optional;

/**
 * Shows frames and reports input. Displays are trusted: they run in the cabinet's own process.
 *
 * <p>Every method is called on the main thread: {@link #init} once, then {@link #pullEvents} and {@link #present} in
 * turn about sixty times a second, then {@link #close}. A slow display gets fewer frames; the game keeps its speed.
 * Each time the player comes back to a display, a new module is made from the same class loader.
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

    /**
     * Returns the address of a display that {@linkplain Header#withListening listens}, for as long as nobody is connected
     * to it. Meanwhile the cabinet shows the address, and keeps the display that the player came from.
     */
    default Optional<URI> awaitedAddress() {
        return Optional.empty();
    }
}
