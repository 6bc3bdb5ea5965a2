package arcade.core.catalog;

import arcade.core.process.InstalledPlugin;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the plugin folders hold at one moment. Games and displays are sorted by name, and may all be used. */
public record Listing(
        List<InstalledPlugin> games,
        List<InstalledPlugin> displays,
        List<Rejected> rejected,
        List<Untrusted> untrusted) {
    /** A JAR, or one plugin in it, that cannot be used. */
    public record Rejected(Path file, String reason) {}

    /**
     * A JAR with code that does not run until the player trusts it.
     *
     * @param displays its displays, or none if it has not been read, because games cannot be confined
     */
    public record Untrusted(Path file, String digest, List<InstalledPlugin> displays) {
        public String reason() {
            if (displays.isEmpty()) {
                return "it is not trusted, and games cannot be confined here";
            }
            String ids = displays.stream().map(InstalledPlugin::id).collect(Collectors.joining("\", \""));
            return "it is not trusted, so its display" + (displays.size() == 1 ? "" : "s") + " \"" + ids
                    + "\" cannot open";
        }
    }

    /** Returns the JARs that are not trusted, and then those that cannot be used, each with its reason. */
    public List<Rejected> problems() {
        return untrusted.isEmpty()
                ? rejected
                : Stream.concat(
                                untrusted.stream().map(jar -> new Rejected(jar.file(), jar.reason())),
                                rejected.stream())
                        .toList();
    }

    /** Returns the JARs that are not trusted and offer a display with this id. */
    public List<Untrusted> offering(String displayId) {
        return untrusted.stream()
                .filter(jar -> find(jar.displays(), displayId) != null)
                .toList();
    }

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
