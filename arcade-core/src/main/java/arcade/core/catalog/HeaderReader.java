package arcade.core.catalog;

import arcade.core.process.GameFault;
import arcade.core.process.GameProcess;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.Request;
import java.nio.file.Path;

/** Has a game process read the headers in a JAR. */
public final class HeaderReader {
    static final long SLOW_NANOS = 500_000_000;

    private HeaderReader() {}

    /** Waits for what the JAR holds. If it holds a plugin, the process is idle afterwards. */
    public static Inspection inspect(GameProcess idle, Path jar) {
        try {
            return inspect(idle, jar, () -> {});
        } catch (GameFault fault) {
            return refusal(fault);
        }
    }

    /** The watchdog ends a wait that would be endless. */
    static Inspection inspect(GameProcess idle, Path jar, Runnable whileSlow) throws GameFault {
        idle.send(new Request.Inspect(jar.toAbsolutePath().toString()));
        Reply reply;
        while ((reply = idle.poll(System.nanoTime() + SLOW_NANOS)) == null) {
            whileSlow.run();
        }
        if (reply instanceof Reply.Inspected inspected) {
            return inspected.inspection();
        }
        throw idle.reject("sent the cabinet nonsense");
    }

    static Inspection refusal(GameFault fault) {
        return Inspection.refused("while its header was read, it " + fault.getMessage());
    }
}
