package arcade.core.cli;

import arcade.api.Header;
import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.base.Home;
import arcade.core.base.Printable;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.Words;
import arcade.core.settings.Settings;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Prints the score tables, best first. Every correction can be undone, and says how.")
final class ScoresCommand implements Callable<Integer> {
    private static final String UNDO = ". To undo: arcade scores ";

    @Parameters(arity = "0..1", paramLabel = "GAME", description = "A game's id, or the path of its JAR.")
    @Nullable
    String game;

    @Option(names = "--json", description = "Prints JSON.")
    boolean json;

    @Option(names = "--remove", paramLabel = "ID", description = "Takes a score out of its table.")
    @Nullable
    Long remove;

    @Option(
            names = "--rename",
            arity = "2",
            paramLabel = "ID NAME",
            hideParamSyntax = true,
            description = "Changes the name on a score.")
    List<String> rename = new ArrayList<>();

    @Option(names = "--reset", description = "Takes all of GAME's scores out of their tables.")
    boolean reset;

    @Option(names = "--restore", paramLabel = "N", description = "Undoes a --remove or a --reset.")
    @Nullable
    Long restore;

    @Mixin
    Common common = new Common();

    @Override
    public Integer call() throws IOException {
        boolean corrects = checkCorrection();
        try (Store store = new Store(Home.ofUser(), Main::warn)) {
            if (!store.check().join()) {
                return 1;
            }
            List<ScoreTable> played = store.tables().join();
            // The scores of a game stay when it is uninstalled.
            String wanted = game == null
                            || played.stream().anyMatch(table -> table.game().equals(game))
                    ? game
                    : idOf(game);
            if (corrects) {
                return correct(store, wanted);
            }
            List<ScoreTable> tables = played.stream()
                    .filter(table -> wanted == null || wanted.equals(table.game()))
                    .toList();
            ScoreListing listing = new ScoreListing(store, tables);
            if (json) {
                Json.print(listing::write);
            } else {
                listing.print(headersFor(tables));
            }
        }
        return 0;
    }

    /** Says whether a correction is asked for, and refuses one that is unclear. */
    private boolean checkCorrection() {
        int asked = (remove == null ? 0 : 1) + rename.size() / 2 + (reset ? 1 : 0) + (restore == null ? 0 : 1);
        if (asked > 1 || (asked == 1 && json)) {
            throw new Failure("give only one of --remove, --rename, --reset, --restore and --json");
        } else if (reset && game == null) {
            throw new Failure("--reset needs a game: arcade scores GAME --reset");
        } else if (!rename.isEmpty() && !rename.get(0).matches("\\d{1,18}")) {
            throw new Failure("\"" + rename.get(0) + "\" is not the id of a score; `arcade scores` lists them");
        } else if (!rename.isEmpty() && !Settings.playerName(rename.get(1)).equals(rename.get(1))) {
            throw new Failure("a name has 1 to " + Settings.MAX_NAME_LENGTH + " printable characters");
        }
        return asked == 1;
    }

    private int correct(Store store, @Nullable String gameId) {
        CompletableFuture<String> report;
        if (remove != null) {
            long id = remove;
            report = store.remove(id)
                    .thenApply(done ->
                            "Removed " + done.player() + "'s score in " + done.game() + UNDO + "--restore " + id);
        } else if (restore != null) {
            report = store.restore(restore).thenApply(count -> "Restored " + Words.count(count, "score"));
        } else if (reset) {
            report = store.reset(Objects.requireNonNull(gameId))
                    .thenApply(done -> "Removed " + Words.count(done.scores(), "score") + " in " + done.game() + UNDO
                            + "--restore " + done.number());
        } else {
            report = store.rename(Long.parseLong(rename.get(0)), rename.get(1))
                    .thenApply(before -> "Renamed to " + rename.get(1) + UNDO + "--rename " + rename.get(0) + " '"
                            + before.replace("'", "'\\''") + "'");
        }
        // A write that the disk refuses would be tried for ever. Closing gives it up.
        store.close();
        System.out.println(Printable.line(Background.await(report)));
        return 0;
    }

    private String idOf(String word) {
        try (Host host = common.host(word)) {
            return Common.game(host, word).id();
        }
    }

    /** Returns the headers of the installed games, if a table has a mode, whose scores may be times. */
    private Map<String, Header> headersFor(List<ScoreTable> tables) {
        if (tables.stream().allMatch(table -> table.mode().isEmpty())) {
            return Map.of();
        }
        try (Host host = common.host()) {
            return host.catalog().complete().games().stream()
                    .collect(Collectors.toMap(InstalledPlugin::id, InstalledPlugin::header));
        }
    }
}
