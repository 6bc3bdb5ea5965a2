package arcade.core.catalog;

import arcade.core.process.InstalledPlugin;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the plugin folders hold at one moment. Games and displays are sorted by name. */
public record Listing(List<InstalledPlugin> games, List<InstalledPlugin> displays, List<Rejected> rejected) {
    /** A JAR, or one plugin in it, that cannot be used. */
    public record Rejected(Path file, String reason) {}

    public @Nullable InstalledPlugin game(String id) {
        return find(games, id);
    }

    public @Nullable InstalledPlugin display(String id) {
        return find(displays, id);
    }

    /** Returns the place of an id among plugins, or 0 if it is not there. */
    public static int indexOf(List<InstalledPlugin> plugins, String id) {
        for (int i = 0; i < plugins.size(); i++) {
            if (plugins.get(i).id().equals(id)) {
                return i;
            }
        }
        return 0;
    }

    private static @Nullable InstalledPlugin find(List<InstalledPlugin> plugins, String id) {
        for (InstalledPlugin plugin : plugins) {
            if (plugin.id().equalsIgnoreCase(id)) {
                return plugin;
            }
        }
        return null;
    }
}
