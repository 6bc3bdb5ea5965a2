package arcade.core.serve;

import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.server.ScoreBoard;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.Words;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The best scores in the current tables of the games in the menu. The result is cached for two seconds. */
final class ScoreBoards {
    private static final int ROWS = 10;
    private static final int FRESH_STEPS = 2 * Ticks.PER_SECOND;

    private final Host host;
    private @Nullable CompletableFuture<List<ScoreBoard>> latest;
    private long askedAt;

    ScoreBoards(Host host) {
        this.host = host;
    }

    synchronized CompletableFuture<List<ScoreBoard>> get() {
        long now = host.clock().step();
        if (latest == null || (latest.isDone() && now - askedAt >= FRESH_STEPS)) {
            askedAt = now;
            latest = host.store().tables().thenCompose(this::read);
        }
        return latest;
    }

    private CompletableFuture<List<ScoreBoard>> read(List<ScoreTable> withScores) {
        Set<ScoreTable> filled = Set.copyOf(withScores);
        List<CompletableFuture<ScoreBoard>> boards = new ArrayList<>();
        for (InstalledPlugin game : host.catalog().listing().games()) {
            if (!host.settings().current().hiddenGames().contains(game.id())) {
                ScoreTable.all(game.header()).stream()
                        .flatMap(table -> Stream.of(table, table.on(host.clock().today())))
                        .filter(filled::contains)
                        .forEach(table -> boards.add(
                                host.store().best(table, ROWS).thenApply(runs -> board(game.header(), table, runs))));
            }
        }
        return CompletableFuture.allOf(boards.toArray(CompletableFuture<?>[]::new))
                .thenApply(done -> boards.stream().map(CompletableFuture::join).toList());
    }

    private static ScoreBoard board(Header game, ScoreTable table, List<RunRecord> runs) {
        GameMode.ScoreFormat format = Words.scoreFormat(game, table.choice());
        String name = Stream.of(Words.describe(game, table.choice()), table.isDaily() ? "Today's challenge" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        return new ScoreBoard(
                game.name(),
                name,
                runs.stream()
                        .map(run -> new ScoreBoard.Row(run.player(), format.format(run.score()), run.verified()))
                        .toList());
    }
}
