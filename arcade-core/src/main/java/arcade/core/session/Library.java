package arcade.core.session;

import arcade.api.Header;
import arcade.core.process.InstalledPlugin;
import arcade.runtime.step.ModeChoice;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds games: by words, and among the favourites, the recently played or those for a number of players. */
final class Library {
    static final List<String> FILTERS = List.of("All", "Favourites", "Recent", "1P", "2P", "3P", "4P");

    private static final int FAVORITES = 1;
    private static final int RECENT = 2;
    private static final int MAX_RECENT = 16;

    private Library() {}

    static void notePlayed(Session session, String game) {
        List<String> ids = new ArrayList<>(recent(session));
        ids.remove(game);
        ids.add(0, game);
        session.uiState()
                .remember(recentKey(session), String.join(" ", ids.subList(0, Math.min(MAX_RECENT, ids.size()))));
    }

    private static List<String> recent(Session session) {
        return List.of(session.uiState().recall(recentKey(session)).orElse("").split(" ", -1));
    }

    private static String recentKey(Session session) {
        return "recent.".concat(session.profile().id());
    }

    /** Returns the games with every word in their name, author or description. Those that the name matches come first. */
    static List<InstalledPlugin> find(Session session, int filter, String query) {
        List<InstalledPlugin> games = new ArrayList<>(session.games());
        if (filter == FAVORITES) {
            Set<String> favorites = session.preferences().favorites();
            games.removeIf(game -> !favorites.contains(game.id()));
        } else if (filter == RECENT) {
            List<String> recent = recent(session);
            games.removeIf(game -> !recent.contains(game.id()));
            games.sort(Comparator.comparing(game -> recent.indexOf(game.id())));
        } else if (filter > RECENT) {
            games.removeIf(game -> !playerCounts(game.header()).contains(filter - RECENT));
        }
        if (query.isBlank()) {
            return games;
        }
        List<String> words = List.of(folded(query).split(" ", -1));
        List<InstalledPlugin> byName = new ArrayList<>();
        List<InstalledPlugin> others = new ArrayList<>();
        for (InstalledPlugin game : games) {
            Header header = game.header();
            if (words.stream().allMatch(folded(header.name())::contains)) {
                byName.add(game);
            } else if (words.stream()
                    .allMatch(folded(header.name() + " " + header.author() + " " + header.description())::contains)) {
                others.add(game);
            }
        }
        byName.addAll(others);
        return byName;
    }

    /** Says why no game is found. */
    static String whyEmpty(int filter, String query) {
        if (query.isBlank() && filter == FAVORITES) {
            return "No game is a favourite yet";
        }
        return query.isBlank() && filter == RECENT ? "Nothing has been played yet" : "No game matches";
    }

    /** Drops letter case and accents. */
    private static String folded(String text) {
        StringBuilder plain = new StringBuilder();
        Normalizer.normalize(text, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(each -> Character.getType(each) != Character.NON_SPACING_MARK)
                .forEach(plain::appendCodePoint);
        return plain.toString();
    }

    /** Returns how many can play a game at once. */
    private static Set<Integer> playerCounts(Header game) {
        Set<Integer> counts = new HashSet<>();
        if (game.modes().isEmpty()) {
            IntStream.rangeClosed(1, game.players()).forEach(counts::add);
        } else {
            ModeChoice.all(game).forEach(choice -> counts.add(choice.players()));
        }
        return counts;
    }
}
