package arcade.core.pages;

import arcade.api.Color;
import arcade.core.catalog.Installed;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.store.Run;
import arcade.core.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A game's score tables, from which a run can be watched or exported. */
final class ScoresPage extends ListPage {
    private static final int ROWS = 100;

    private final Installed game;
    private boolean rewound;
    private Fresh<List<Run>> runs;

    ScoresPage(Cabinet cabinet, Installed game) {
        super(cabinet);
        this.game = game;
        runs = query(cabinet.store, game, false);
    }

    private static Fresh<List<Run>> query(Store store, Installed game, boolean rewound) {
        return new Fresh<>(store, List.of(), () -> store.table(game.id(), rewound, ROWS));
    }

    /** Returns a line of a score table, 32 cells wide. */
    static String row(int rank, Run run) {
        return Words.padLeft(Integer.toString(rank), 4) + "  " + Words.pad(run.player(), 12)
                + Words.padLeft(Words.number(run.score()), 12) + (run.verified() ? " ✓" : "  ");
    }

    @Override
    Dialog dialog() {
        List<Dialog.Item> items = new ArrayList<>();
        items.add(Dialog.Item.setting("Table", rewound ? "rewound runs" : "clean runs", direction -> {
            rewound = !rewound;
            runs = query(cabinet.store, game, rewound);
        }));
        for (Run run : runs.get()) {
            String facts = Words.time(run.steps()) + "  " + run.date();
            items.add(Dialog.Item.action(row(items.size(), run), facts, () -> offer(run)));
        }
        String title = game.name().toUpperCase(Locale.ROOT);
        return new Dialog(
                title, Color.YELLOW, 62, List.of(), items, "✓ verified · choose a run to watch it · Esc back");
    }

    private void offer(Run run) {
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

    private Dialog.Item action(String label, Run run, Consumer<Recording> use) {
        return Dialog.Item.action(label, "", () -> fetch(run, use));
    }

    private void fetch(Run run, Consumer<Recording> use) {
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
