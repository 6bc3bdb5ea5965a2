package arcade.core.author;

import arcade.core.catalog.HeaderReader;
import arcade.core.process.GameChannel;
import arcade.core.process.InstalledPlugin;
import arcade.runtime.plugin.Inspection;
import java.nio.file.Path;
import java.util.List;

/** The plugins of an author's JAR, which is not installed. */
public final class Headers {
    private Headers() {}

    /** Returns the plugins of a JAR that has just been built, all of which must be usable. */
    public static List<InstalledPlugin> of(GameChannel idle, Path jar) throws BuildFailure {
        Inspection inspection = HeaderReader.inspect(idle, jar);
        if (!inspection.refusals().isEmpty()) {
            throw new BuildFailure("the cabinet would refuse this plugin", inspection.refusals());
        }
        return inspection.plugins().stream().map(found -> inPlace(found, jar)).toList();
    }

    /** Returns a plugin that is loaded from where it lies. No run of it is stored, so it needs no digest. */
    public static InstalledPlugin inPlace(Inspection.Found found, Path jar) {
        return new InstalledPlugin(found.header(), found.className(), jar, jar.toAbsolutePath(), "", false);
    }
}
