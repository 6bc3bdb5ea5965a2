package arcade.core.session;

import arcade.api.Color;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Demo;
import arcade.core.run.Recording;
import arcade.core.screens.Banners;
import arcade.core.screens.BestScores;
import arcade.core.screens.Dialog;
import arcade.core.screens.MenuScreen;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import arcade.core.widgets.Layers;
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
    private record Showing(
            InstalledPlugin game,
            List<RunRecord> table,
            @Nullable Recording best) {}

    private final Session session;
    private int turn;
    private @Nullable CompletableFuture<Showing> showing;
    private @Nullable Demo demo;
    private @Nullable Scene shown;
    private @Nullable InstalledPlugin shownGame;
    private int tableSteps;

    AttractPage(Session session) {
        this.session = session;
        session.activities.dropLoadedAhead();
    }

    @Override
    public void update(Input input, int steps) {
        session.audio.setMenuTune(false);
        List<InstalledPlugin> games = session.games();
        if (Presses.any(input.events()) || games.isEmpty()) {
            session.pages.back();
        } else if (showing == null) {
            showing = find(games.get(turn++ % games.size()));
        } else if (showing.isDone()) {
            show(showing.join(), steps);
        }
    }

    private CompletableFuture<Showing> find(InstalledPlugin game) {
        Store store = session.host.store();
        return store.best(ScoreTable.of(game.header()), MenuScreen.SCORE_ROWS)
                .thenCompose(table -> table.stream()
                        .filter(run -> run.verified() && run.hasReplay() && run.steps() > PLAY_STEPS / 2)
                        .findFirst()
                        .map(run -> session.host
                                .recording(store.replay(run.id()))
                                .thenApply(best -> new Showing(game, table, best)))
                        .orElse(CompletableFuture.completedFuture(new Showing(game, table, null))))
                .exceptionally(failure -> new Showing(game, List.of(), null));
    }

    private void show(Showing current, int steps) {
        if (demo == null) {
            Recording best = current.best();
            demo = session.activities.add(
                    this,
                    best == null
                            ? session.host.demo(current.game())
                            : new Demo(
                                    session.host.loadWithoutSnapshots(best.game()),
                                    CompletableFuture.completedFuture(Demo.Script.of(best.replay()))));
        }
        Scene scene = demo.view().scene();
        if (demo.view().status().steps() < PLAY_STEPS && !demo.hasEnded()) {
            demo.step(steps);
            if (!scene.drawables().isEmpty()) {
                shownGame = current.game();
                shown = Layers.over(scene, Banners.prompt(caption(current), scene.width(), scene.height()));
            }
        } else if (tableSteps == 0) {
            tableSteps = 1;
            shown = session.layers.screenOver(scene, table(current).draw(0, 0));
        } else if (tableSteps < TABLE_STEPS) {
            tableSteps += steps;
        } else {
            demo = null;
            showing = null;
            tableSteps = 0;
        }
    }

    private static String caption(Showing current) {
        Recording best = current.best();
        String what = best == null ? "demo" : "best run by " + best.replay().player();
        return current.game().name().toUpperCase(Locale.ROOT) + " · " + what + " · PRESS ANY BUTTON";
    }

    private static Dialog table(Showing current) {
        List<Dialog.Note> rows = new ArrayList<>();
        for (RunRecord run : current.table()) {
            rows.add(new Dialog.Note(
                    ScoresPage.row(rows.size() + 1, run, current.game().header()),
                    BestScores.colorOf(rows.size() + 1)));
        }
        if (rows.isEmpty()) {
            rows.add(new Dialog.Note("No scores yet. Be the first!", Color.WHITE));
        }
        return new Dialog(
                current.game().name().toUpperCase(Locale.ROOT), Color.YELLOW, 44, rows, List.of(), "PRESS ANY BUTTON");
    }

    /** Returns the game whose picture is on the screen, once one is. */
    @Nullable
    InstalledPlugin shownGame() {
        return shownGame;
    }

    @Override
    public boolean handle(Command command) {
        if (command != Command.ATTENTION_LOST) {
            session.pages.back();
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
}
