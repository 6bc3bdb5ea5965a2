package arcade.core.pages;

import arcade.api.Color;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.home.Background;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.play.Demo;
import arcade.core.screens.Banners;
import arcade.core.screens.Dialog;
import arcade.core.screens.MenuScreen;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What an idle cabinet shows: each game's best run or its demo, and then its scores. Any button ends it. */
final class AttractPage implements Page {
    private static final int PLAY_STEPS = 25 * Ticks.PER_SECOND;
    private static final int TABLE_STEPS = 6 * Ticks.PER_SECOND;

    /** What there is to show of one game. */
    private record Reel(
            InstalledPlugin game,
            List<RunRecord> table,
            @Nullable Recording best) {}

    private final Cabinet cabinet;
    private int turn;
    private @Nullable CompletableFuture<Reel> reel;
    private @Nullable Demo demo;
    private @Nullable Scene shown;
    private int tabled;

    AttractPage(Cabinet cabinet) {
        this.cabinet = cabinet;
        cabinet.loader.close();
    }

    @Override
    public void update(Input input, int steps) {
        List<InstalledPlugin> games = cabinet.games();
        if (Presses.any(input.events()) || games.isEmpty()) {
            cabinet.stage.back();
        } else if (reel == null) {
            reel = find(games.get(turn++ % games.size()));
        } else if (reel.isDone()) {
            show(reel.join(), steps);
        }
    }

    private CompletableFuture<Reel> find(InstalledPlugin game) {
        return Background.call("attract", () -> {
                    List<RunRecord> table = cabinet.store
                            .best(ScoreTable.of(game.header()), MenuScreen.SCORE_ROWS)
                            .join();
                    for (RunRecord run : table) {
                        if (run.verified() && run.hasReplay() && run.steps() > PLAY_STEPS / 2) {
                            return new Reel(
                                    game,
                                    table,
                                    Recording.of(cabinet.store.replay(run.id()), cabinet.catalog)
                                            .join());
                        }
                    }
                    return new Reel(game, table, null);
                })
                .exceptionally(failure -> new Reel(game, List.of(), null));
    }

    private void show(Reel current, int steps) {
        if (demo == null) {
            Recording best = current.best();
            demo = best == null
                    ? Demo.of(cabinet.loader.load(current.game()))
                    : Demo.of(cabinet.loader.load(best.game()), best.replay());
        }
        if (demo.playback().status().steps() < PLAY_STEPS && !demo.hasEnded()) {
            demo.step(steps);
            Scene scene = demo.playback().scene();
            if (!scene.drawables().isEmpty()) {
                shown = Layers.over(scene, Banners.prompt(caption(current), scene.width(), scene.height()));
            }
        } else if (tabled == 0) {
            tabled = 1;
            shown = cabinet.layers.screenOver(
                    demo.playback().scene(), table(current).draw(0, 0));
        } else if (tabled < TABLE_STEPS) {
            tabled += steps;
        } else {
            close();
            reel = null;
            tabled = 0;
        }
    }

    private static String caption(Reel current) {
        Recording best = current.best();
        String what = best == null ? "demo" : "best run by " + best.replay().player();
        return current.game().name().toUpperCase(Locale.ROOT) + " · " + what + " · PRESS ANY BUTTON";
    }

    private static Dialog table(Reel current) {
        List<Dialog.Note> rows = new ArrayList<>();
        for (RunRecord run : current.table()) {
            rows.add(new Dialog.Note(
                    ScoresPage.row(rows.size() + 1, run), rows.isEmpty() ? Color.YELLOW : Color.SILVER));
        }
        if (rows.isEmpty()) {
            rows.add(new Dialog.Note("No scores yet. Be the first!", Color.WHITE));
        }
        return new Dialog(
                current.game().name().toUpperCase(Locale.ROOT), Color.YELLOW, 44, rows, List.of(), "PRESS ANY BUTTON");
    }

    @Override
    public boolean handle(Command command) {
        if (command != Command.ATTENTION_LOST) {
            cabinet.stage.back();
        }
        return true;
    }

    @Override
    public boolean isPlayingByItself() {
        return true;
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        return shown == null ? beneath.get() : shown;
    }

    @Override
    public void close() {
        if (demo != null) {
            demo.close();
            demo = null;
        }
    }
}
