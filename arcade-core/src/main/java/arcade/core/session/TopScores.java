package arcade.core.session;

import arcade.api.GameMode.ScoreFormat;
import arcade.api.Header;
import arcade.core.host.Host;
import arcade.core.screens.BestScores;
import arcade.core.screens.MenuScreen;
import arcade.core.screens.Words;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The top of the table that stands for a game, kept up to date. */
final class TopScores {
    private final LiveQuery<RunRecord> runs;
    private final ChangeDetector sources = new ChangeDetector();
    private @Nullable ScoreTable table;
    private @Nullable Header game;
    private BestScores shown = BestScores.NONE;

    TopScores(Host host) {
        runs = new LiveQuery<>(
                host,
                () -> table == null
                        ? CompletableFuture.completedFuture(List.of())
                        : host.store().best(table, MenuScreen.SCORE_ROWS));
    }

    /** Turns to a game, or to none. */
    void follow(@Nullable Header header) {
        follow(header, header == null ? null : ScoreTable.of(header));
    }

    /** Turns to one of a game's tables. */
    void follow(@Nullable Header header, @Nullable ScoreTable wanted) {
        game = header;
        table = wanted;
        runs.reset();
    }

    /** Asks the store again if that is due. */
    void refresh() {
        runs.get();
    }

    /** Returns the same instance until something in it changes. */
    BestScores last() {
        if (sources.changed(game, table, runs.last())) {
            shown = game == null || table == null ? BestScores.NONE : describe(game, table);
        }
        return shown;
    }

    private BestScores describe(Header header, ScoreTable of) {
        ScoreFormat format = Words.scoreFormat(header, of.choice());
        List<BestScores.Row> rows = new ArrayList<>();
        for (RunRecord run : runs.last()) {
            rows.add(new BestScores.Row(run.player(), Words.brief(run.score(), format)));
        }
        return new BestScores(of.ranks() ? Words.describe(header, of.choice()) : "", of.ranks(), rows);
    }
}
