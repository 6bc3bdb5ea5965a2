package arcade.core.pages;

import arcade.api.Color;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A game's score tables, from which a run can be watched or exported. */
final class ScoresPage extends ListPage {
    private static final int ROWS = 100;

    private final InstalledPlugin game;
    private final ScoreTable current;
    private final LiveQuery<ScoreTable> stored;
    private final LiveQuery<RunRecord> runs;
    private ScoreTable table;

    ScoresPage(Cabinet cabinet, InstalledPlugin game) {
        super(cabinet);
        this.game = game;
        current = ScoreTable.of(game.header());
        table = current;
        stored = new LiveQuery<>(cabinet.store, cabinet.store::tables);
        runs = new LiveQuery<>(cabinet.store, () -> cabinet.store.best(table, ROWS));
    }

    /** Returns this version's two tables, and then those that other versions of the game have filled. */
    private List<ScoreTable> tables() {
        return Stream.concat(Stream.of(current, current.rewound()), stored.get().stream())
                .filter(each -> each.game().equals(game.id()))
                .distinct()
                .toList();
    }

    /** Returns a line of a score table, 32 cells wide. */
    static String row(int rank, RunRecord run) {
        return Words.padLeft(Integer.toString(rank), 4) + "  " + Words.pad(run.player(), 12)
                + Words.padLeft(Words.number(run.score()), 12) + (run.verified() ? " ✓" : "  ");
    }

    @Override
    Dialog dialog() {
        List<Dialog.Item> items = new ArrayList<>();
        List<ScoreTable> tables = tables();
        boolean earlier = !table.rewound().equals(current.rewound());
        String name = (table.isRewound() ? "rewound runs" : "clean runs") + (earlier ? ", earlier rules" : "");
        items.add(Dialog.Item.setting("Table", name, direction -> {
            table = tables.get(Math.floorMod(tables.indexOf(table) + direction, tables.size()));
            runs.reset();
        }));
        for (RunRecord run : runs.get()) {
            String facts = Words.time(run.steps()) + "  " + run.date();
            items.add(Dialog.Item.action(row(items.size(), run), facts, () -> offer(run)));
        }
        String title = game.name().toUpperCase(Locale.ROOT);
        return new Dialog(
                title, Color.YELLOW, 62, List.of(), items, "✓ verified · choose a run to watch it · Esc back");
    }

    private void offer(RunRecord run) {
        if (!run.hasReplay()) {
            cabinet.notices.add("This run's replay is no longer kept");
        } else if (cabinet.options.kiosk()) {
            fetch(run, found -> cabinet.watch(found.game(), found.replay()));
        } else {
            List<Dialog.Item> items = List.of(
                    action("Watch", run, found -> cabinet.watch(found.game(), found.replay())),
                    action("Export as a .replay file", run, found -> cabinet.captures.replay(found.replay())),
                    action(
                            "Export as a GIF",
                            run,
                            found -> cabinet.captures.gif(found.replay(), () -> cabinet.loader.load(found.game()))));
            List<Dialog.Note> notes =
                    List.of(new Dialog.Note(run.player() + " · " + Words.number(run.score()), Color.WHITE));
            cabinet.stage.open(
                    ListPage.of(cabinet, () -> new Dialog("REPLAY", Color.YELLOW, 40, notes, items, "Esc back")));
        }
    }

    private Dialog.Item action(String label, RunRecord run, Consumer<Recording> use) {
        return Dialog.Item.action(label, "", () -> fetch(run, use));
    }

    private void fetch(RunRecord run, Consumer<Recording> use) {
        CompletableFuture<Recording> recording = Recording.of(cabinet.store.replay(run.id()), cabinet.catalog);
        cabinet.stage.open(new LoadingPage(cabinet, "LOADING", cabinet.stage.scene()) {
            @Override
            void work() {
                if (recording.isDone()) {
                    Recording found = recording.join();
                    leave();
                    use.accept(found);
                }
            }

            @Override
            void leave() {
                cabinet.stage.backTo(ScoresPage.this);
            }
        });
    }
}
