package arcade.api.server;

import arcade.api.DisplayModule;
import java.nio.file.Path;
import java.time.Duration;

/**
 * The display of one person at another machine. Every method is called on one thread, and none may wait for that person,
 * apart from a moment in {@link #init} and {@link #close}. It ends with {@link #dismiss} and then {@link #close}, also if it
 * was never opened or its link is lost.
 */
public interface VisitorDisplay extends DisplayModule {
    /** Returns false once the link has closed. */
    boolean isConnected();

    /**
     * Returns for how long the other end has given no sign of life, which it should twice a second. After two seconds the
     * cabinet releases the visitor's buttons, and after ten it counts the link as lost.
     */
    Duration silence();

    /** Says whether {@link #offerFile} reaches the visitor. */
    default boolean takesFiles() {
        return false;
    }

    /** Lets the visitor download a file, which exists until the next is offered or the display is closed. */
    default void offerFile(Path file) {}

    /** Gives the reason for the {@link #close} that follows. */
    void dismiss(Dismissal reason);
}
