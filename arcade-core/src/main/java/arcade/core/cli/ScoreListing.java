package arcade.core.cli;

import arcade.api.GameMode.ScoreFormat;
import arcade.api.Header;
import arcade.core.screens.Words;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Prints score tables as text or JSON. It reads them a page at a time, so its memory does not grow with their length. */
final class ScoreListing {
    private static final int PAGE = 5000;

    private interface Line {
        void print(RunRecord run, int rank) throws IOException;
    }

    private final Store store;
    private final List<ScoreTable> tables;

    ScoreListing(Store store, List<ScoreTable> tables) {
        this.store = store;
        this.tables = tables;
    }

    private void forEach(Line line) throws IOException {
        for (ScoreTable table : tables) {
            int rank = 0;
            List<RunRecord> page = store.best(table, PAGE).join();
            while (!page.isEmpty()) {
                // The next page is read while this one is printed.
                CompletableFuture<List<RunRecord>> next = store.below(page.get(page.size() - 1), PAGE);
                for (RunRecord run : page) {
                    line.print(run, ++rank);
                }
                page = next.join();
            }
        }
    }

    /** Takes the headers of the games whose scores may be times. */
    void print(Map<String, Header> games) throws IOException {
        Table text = new Table(8).add("GAME", "RANK", "PLAYER", "SCORE", "TIME", "DATE", "ID", "");
        forEach((run, rank) -> {
            text.add(
                    run.game(),
                    rank,
                    run.player(),
                    score(run, games.get(run.game())),
                    Words.time(run.steps()),
                    run.date(),
                    run.id(),
                    notes(run));
            if (text.size() == PAGE) {
                text.print("");
            }
        });
        text.print("");
    }

    private static String notes(RunRecord run) {
        return describe(run.table())
                + (run.verified() ? "verified " : "")
                + (run.table().isDaily() ? "daily " + run.table().day() + " " : "")
                + (run.table().isImported() ? "imported " : "")
                + (run.rewound() ? "rewound " : "")
                + (run.table().speed() == 100 ? "" : run.table().speed() + "% speed ")
                + (run.table().lowestWins() ? "lowest wins " : "")
                + (run.state() == RunRecord.State.OPEN ? "unfinished" : "");
    }

    private static String score(RunRecord run, @Nullable Header game) {
        return game != null && Words.scoreFormat(game, run.table().choice()) == ScoreFormat.TIME
                ? ScoreFormat.TIME.format(run.score())
                : Long.toString(run.score());
    }

    private static String describe(ScoreTable table) {
        return (table.mode().isEmpty() ? "" : table.mode() + " for " + table.players() + " ")
                + (table.rules() == 0 ? "" : "rules " + table.rules() + " ");
    }

    void write(JsonGenerator out) throws IOException {
        out.writeStartArray();
        forEach((run, rank) -> {
            out.writeStartObject();
            out.writeStringField("game", run.game());
            out.writeStringField("player", run.player());
            out.writeNumberField("score", run.score());
            out.writeBooleanField("verified", run.verified());
            out.writeNumberField("rank", rank);
            out.writeBooleanField("rewound", run.rewound());
            out.writeBooleanField("lowestWins", run.table().lowestWins());
            out.writeNumberField("frames", run.steps());
            out.writeStringField("state", run.state().name().toLowerCase(Locale.ROOT));
            out.writeStringField("played", run.played().toString());
            out.writeNumberField("id", run.id());
            out.writeStringField("mode", run.table().mode());
            out.writeNumberField("players", run.table().players());
            out.writeNumberField("rules", run.table().rules());
            out.writeNumberField("speed", run.table().speed());
            out.writeStringField("daily", run.table().day());
            out.writeBooleanField("imported", run.table().isImported());
            out.writeEndObject();
        });
        out.writeEndArray();
    }
}
