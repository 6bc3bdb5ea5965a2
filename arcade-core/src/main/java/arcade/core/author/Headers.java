package arcade.core.author;

import arcade.core.catalog.Installed;
import arcade.core.process.GameFault;
import arcade.core.process.GameProcess;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.Request;
import java.nio.file.Path;
import java.util.List;

/** Reads the headers of an author's JAR, in a game's process as the catalog does, but without installing it. */
public final class Headers {
    private Headers() {}

    /** Returns what the JAR holds. If it holds a plugin, the process is idle afterwards. */
    public static Inspection inspect(GameProcess idle, Path jar) {
        idle.send(new Request.Inspect(jar.toAbsolutePath().toString()));
        try {
            Reply reply;
            while ((reply = idle.poll(System.nanoTime() + 1_000_000_000)) == null) {
                // The watchdog ends a wait that would be endless.
            }
            if (reply instanceof Reply.Inspected inspected) {
                return inspected.inspection();
            }
            throw idle.reject("sent the cabinet nonsense");
        } catch (GameFault fault) {
            return Inspection.refused("while its header was read, it " + fault.getMessage());
        }
    }

    /** Returns the plugins of a JAR that has just been built, all of which must be usable. */
    public static List<Installed> of(GameProcess idle, Path jar) throws BuildFailure {
        Inspection inspection = inspect(idle, jar);
        if (!inspection.refusals().isEmpty()) {
            throw new BuildFailure("the cabinet would refuse this plugin", inspection.refusals());
        }
        return inspection.plugins().stream().map(found -> inPlace(found, jar)).toList();
    }

    /** Returns a plugin that is loaded from where it lies. No run of it is stored, so it needs no digest. */
    public static Installed inPlace(Inspection.Found found, Path jar) {
        return new Installed(found.header(), found.className(), jar, jar.toAbsolutePath(), "");
    }
}
