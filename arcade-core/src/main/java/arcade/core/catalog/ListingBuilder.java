package arcade.core.catalog;

import arcade.api.Header;
import arcade.runtime.plugin.Inspection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sorts inspected JARs, given in order of precedence, into games, displays and rejections. */
final class ListingBuilder {
    private final Copies copies;
    private final Map<String, Installed> games = new HashMap<>();
    private final Map<String, Installed> displays = new HashMap<>();
    private final List<Listing.Rejected> rejected = new ArrayList<>();

    ListingBuilder(Copies copies) {
        this.copies = copies;
    }

    ListingBuilder add(Path jar, JarFacts facts) {
        for (String reason : facts.inspection().refusals()) {
            rejected.add(new Listing.Rejected(jar, reason));
        }
        for (Inspection.Found found : facts.inspection().plugins()) {
            Header header = found.header();
            Installed plugin =
                    new Installed(header, found.className(), jar, copies.path(facts.digest()), facts.digest());
            Installed winner = (header.type() == Header.Type.GAME ? games : displays).putIfAbsent(header.id(), plugin);
            if (winner != null) {
                rejected.add(
                        new Listing.Rejected(jar, "its id \"" + header.id() + "\" is shadowed by " + winner.file()));
            }
        }
        return this;
    }

    Listing build() {
        return new Listing(byName(games), byName(displays), List.copyOf(rejected));
    }

    private static List<Installed> byName(Map<String, Installed> plugins) {
        List<Installed> sorted = new ArrayList<>(plugins.values());
        sorted.sort(Comparator.comparing(Installed::name, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(Installed::id));
        return List.copyOf(sorted);
    }
}
