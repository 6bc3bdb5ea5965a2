package arcade.core.process;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** Opens channels to games. No call but {@link #close} waits. Thread-safe. */
public interface GameLauncher extends AutoCloseable {
    /**
     * Opens a channel with no game loaded yet.
     *
     * @param output takes the lines that the game prints, and the reports about its resources
     * @param debugPort where a debugger on this machine can attach, which also lifts the time limits and
     *     confinement; 0 lifts only confinement, and opens no port
     */
    GameChannel open(Consumer<String> output, OptionalInt debugPort);

    default GameChannel open(Consumer<String> output) {
        return open(output, OptionalInt.empty());
    }

    /** Opens a channel whose game prints to the log. */
    default GameChannel open() {
        return open(GameLauncher::log);
    }

    static void log(String line) {
        LoggerFactory.getLogger("game").info("{}", line);
    }

    /** Says whether there is room for a game that nobody has asked for, such as a demo. */
    boolean hasSpareRoom();

    /** Returns the trust by which it decides whether to confine a JAR. */
    Trust trust();

    /** Says why games cannot be confined on this system, if they cannot. The first call takes some milliseconds. */
    Optional<String> whyUnconfined();

    /** Ends every game, and waits for that. */
    @Override
    void close();
}
