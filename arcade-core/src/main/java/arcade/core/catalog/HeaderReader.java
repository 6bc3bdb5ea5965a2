package arcade.core.catalog;

import arcade.core.process.GameChannel;
import arcade.core.process.GameFault;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.Request;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Has the other end of a channel read the headers in a JAR. */
public final class HeaderReader {
    private HeaderReader() {}

    /** Waits for what the JAR holds. If it holds a plugin, the channel is idle afterwards. */
    public static Inspection inspect(GameChannel idle, Path jar) {
        try {
            ask(idle, jar);
            return await(idle);
        } catch (GameFault fault) {
            return refusal(fault);
        }
    }

    static void ask(GameChannel idle, Path jar) {
        idle.send(new Request.Inspect(jar.toAbsolutePath().toString()));
    }

    /** Returns the answer, or null if it does not come in this time. */
    static @Nullable Inspection poll(GameChannel channel, long nanos) throws GameFault {
        Reply reply = channel.poll(System.nanoTime() + nanos);
        if (reply != null && !(reply instanceof Reply.Inspected)) {
            channel.close();
            throw GameFault.of("sent the cabinet nonsense");
        } else if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        return reply instanceof Reply.Inspected inspected ? inspected.inspection() : null;
    }

    /** The channel's own time limit ends this wait. */
    static Inspection await(GameChannel channel) throws GameFault {
        return Objects.requireNonNull(poll(channel, TimeUnit.DAYS.toNanos(1)));
    }

    static Inspection refusal(GameFault fault) {
        return Inspection.refused("while its header was read, it " + fault.getMessage());
    }
}
