package arcade.core.cli;

import arcade.core.base.Home;
import arcade.core.host.Host;
import arcade.core.screens.Words;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Prints the score tables, best first. Rewound runs follow each game's clean ones.")
final class ScoresCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "GAME", description = "A game's id, or the path of its JAR.")
    @Nullable
    String game;

    @Option(names = "--json", description = "Prints JSON.")
    boolean json;

    @Mixin
    Common common = new Common();

    @Override
    public Integer call() throws IOException {
        List<List<RunRecord>> tables = new ArrayList<>();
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
            for (ScoreTable table : played) {
                if (wanted == null || wanted.equals(table.game())) {
                    tables.add(store.best(table, Integer.MAX_VALUE).join());
                }
            }
        }
        if (json) {
            Json.print(out -> write(tables, out));
        } else {
            print(tables);
        }
        return 0;
    }

    private String idOf(String word) {
        try (Host host = common.host(word)) {
            return Common.game(host, word).id();
        }
    }

    private static void print(List<List<RunRecord>> tables) {
        Table table = new Table(7).add("GAME", "RANK", "PLAYER", "SCORE", "TIME", "DATE", "");
        for (List<RunRecord> runs : tables) {
            for (int i = 0; i < runs.size(); i++) {
                RunRecord run = runs.get(i);
                String notes = describe(run.table())
                        + (run.verified() ? "verified " : "")
                        + (run.rewound() ? "rewound " : "")
                        + (run.table().speed() == 100 ? "" : run.table().speed() + "% speed ")
                        + (run.table().lowestWins() ? "lowest wins " : "")
                        + (run.state() == RunRecord.State.OPEN ? "unfinished" : "");
                table.add(run.game(), i + 1, run.player(), run.score(), Words.time(run.steps()), run.date(), notes);
            }
        }
        table.print("");
    }

    private static String describe(ScoreTable table) {
        return (table.mode().isEmpty() ? "" : table.mode() + " for " + table.players() + " ")
                + (table.rules() == 0 ? "" : "rules " + table.rules() + " ");
    }

    private static void write(List<List<RunRecord>> tables, JsonGenerator out) throws IOException {
        out.writeStartArray();
        for (List<RunRecord> runs : tables) {
            int rank = 0;
            for (RunRecord run : runs) {
                out.writeStartObject();
                out.writeStringField("game", run.game());
                out.writeStringField("player", run.player());
                out.writeNumberField("score", run.score());
                out.writeBooleanField("verified", run.verified());
                out.writeNumberField("rank", ++rank);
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
                out.writeEndObject();
            }
        }
        out.writeEndArray();
    }
}
