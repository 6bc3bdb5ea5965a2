package arcade.core.catalog;

import arcade.api.Header;
import arcade.core.process.InstalledPlugin;
import arcade.core.process.Trust;
import arcade.runtime.plugin.Inspection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sorts inspected JARs, given in order of precedence, into games, displays, rejections and what is not trusted. */
final class ListingBuilder {
    private final JarArchive archive;
    private final Map<String, InstalledPlugin> games = new HashMap<>();
    private final Map<String, InstalledPlugin> displays = new HashMap<>();
    private final List<Listing.Rejected> rejected = new ArrayList<>();
    private final Map<String, Listing.Untrusted> untrusted = new LinkedHashMap<>();

    ListingBuilder(JarArchive archive) {
        this.archive = archive;
    }

    /** Adds a JAR in a plugin folder. Its facts are null until it has been inspected. */
    ListingBuilder add(Path jar, @Nullable JarFacts facts) {
        for (InstalledPlugin plugin : read(jar, facts, true)) {
            InstalledPlugin winner = kindOf(plugin).putIfAbsent(plugin.id(), plugin);
            if (winner != null) {
                rejected.add(
                        new Listing.Rejected(jar, "its id \"" + plugin.id() + "\" is shadowed by " + winner.file()));
            }
        }
        return this;
    }

    /** Puts a JAR that was named by its path in place of what is installed under its ids, unless that is the same. */
    void override(Path jar, @Nullable JarFacts facts) {
        for (InstalledPlugin plugin : read(jar, facts, false)) {
            if (!plugin.isSame(kindOf(plugin).get(plugin.id()))) {
                kindOf(plugin).put(plugin.id(), plugin);
            }
        }
    }

    private List<InstalledPlugin> read(Path jar, @Nullable JarFacts facts, boolean installed) {
        if (facts == null || facts.isSlow()) {
            return List.of();
        }
        for (String reason : facts.inspection().refusals()) {
            rejected.add(new Listing.Rejected(jar, reason));
        }
        List<InstalledPlugin> plugins = new ArrayList<>();
        List<InstalledPlugin> withheld = new ArrayList<>();
        for (Inspection.Found found : facts.inspection().plugins()) {
            boolean usable =
                    found.header().type() == Header.Type.GAME || facts.level().includes(Trust.Level.DISPLAYS);
            (usable ? plugins : withheld)
                    .add(new InstalledPlugin(
                            found.header(),
                            found.className(),
                            jar,
                            archive.path(facts.digest()),
                            facts.digest(),
                            installed));
        }
        if (facts.isUnread() || !withheld.isEmpty()) {
            untrusted.putIfAbsent(facts.digest(), new Listing.Untrusted(jar, facts.digest(), List.copyOf(withheld)));
        }
        return plugins;
    }

    private Map<String, InstalledPlugin> kindOf(InstalledPlugin plugin) {
        return plugin.header().type() == Header.Type.GAME ? games : displays;
    }

    Listing build() {
        return new Listing(byName(games), byName(displays), List.copyOf(rejected), List.copyOf(untrusted.values()));
    }

    private static List<InstalledPlugin> byName(Map<String, InstalledPlugin> plugins) {
        List<InstalledPlugin> sorted = new ArrayList<>(plugins.values());
        sorted.sort(Comparator.comparing(InstalledPlugin::name, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(InstalledPlugin::id));
        return List.copyOf(sorted);
    }
}
