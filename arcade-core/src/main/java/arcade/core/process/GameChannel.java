package arcade.core.process;

import arcade.runtime.wire.Reply;
import arcade.runtime.wire.Request;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The host's end of a conversation with one game. No call waits longer than it is told to. One thread at a time.
 *
 * <p>The first JAR that is named decides the rights of the process, and another that is not trusted alike is a fault.
 */
public interface GameChannel extends AutoCloseable {
    /** Starts the game's process ahead of the first request, which will name this JAR. The file may still be empty. */
    default void prepare(Path jar) {}

    /** Says whether its process has the rights that one started for this JAR now would have. */
    default boolean followsTrustIn(Path jar) {
        return true;
    }

    /** Queues a request, which {@link #poll} sends. */
    void send(Request request);

    /** Says whether every request has been answered. */
    boolean isIdle();

    /**
     * Returns the next reply, or null if none comes by the deadline, a value of {@link System#nanoTime}.
     *
     * @throws GameFault if the game could not be started, failed, hung, died or sent nonsense; the channel is then closed
     */
    @Nullable
    Reply poll(long deadline) throws GameFault;

    /** Lets the game close, and ends it, without waiting. */
    @Override
    void close();
}
