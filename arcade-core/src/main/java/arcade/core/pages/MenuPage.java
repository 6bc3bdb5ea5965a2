package arcade.core.pages;

import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.catalog.Listing;
import arcade.core.input.Bindings;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.screens.MenuScreen;
import arcade.core.screens.View;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The menu: up and down choose a game, left and right what to do. */
final class MenuPage implements Page {
    static final String LAST_GAME = "game";

    /** How long a game must stay chosen before it is loaded ahead, and before its demo starts. */
    private static final int PREPARE_STEPS = 5;

    private static final int PREVIEW_STEPS = 15;
    private static final int BEAT_STEPS = 15;

    private enum Choice {
        CONTINUE,
        PLAY,
        SCORES,
        NAME,
        DISPLAY,
        SETTINGS,
        PROBLEMS,
        QUIT
    }

    private final Cabinet cabinet;
    private final Preview preview;
    private final LiveQuery<RunRecord> suspended;
    private final Sources gameSources = new Sources();
    private final Sources viewSources = new Sources();
    private List<InstalledPlugin> games = List.of();
    private String wanted;
    private @Nullable InstalledPlugin game;
    private @Nullable Choice choice;
    private boolean touched;
    private long age;
    private long chosenAt;

    private final LiveQuery<RunRecord> scores;
    private @Nullable View view;

    MenuPage(Cabinet cabinet) {
        this.cabinet = cabinet;
        // Only the menu that a launch opens with goes to the latest suspended run; later ones stay with the last game.
        touched = cabinet.hasShownFrame();
        preview = new Preview(cabinet);
        wanted = cabinet.memory.recall(LAST_GAME).orElse("");
        suspended = new LiveQuery<>(cabinet.store, () -> cabinet.store.suspended(cabinet.profile()));
        scores = new LiveQuery<>(cabinet.store, this::best);
        followCatalog();
    }

    private CompletableFuture<List<RunRecord>> best() {
        return game == null
                ? CompletableFuture.completedFuture(List.of())
                : cabinet.store.best(ScoreTable.of(game.header()), MenuScreen.SCORE_ROWS);
    }

    @Override
    public void update(Input input, int steps) {
        if ((age + steps) / BEAT_STEPS != age / BEAT_STEPS) {
            view = null;
        }
        age += steps;
        followCatalog();
        for (Event event : input.events()) {
            if (cabinet.stage.isTop(this)) {
                accept(event);
            }
        }
        // The database and the games' processes wait until the first frame is out.
        if (!cabinet.stage.isTop(this) || !cabinet.hasShownFrame() || cabinet.offerConflict()) {
            return;
        }
        scores.get();
        List<RunRecord> runs = cabinet.options.kiosk() ? List.of() : suspended.get();
        if (!touched && !runs.isEmpty()) {
            wanted = runs.get(0).game();
            followCatalog();
        }
        InstalledPlugin chosen = game;
        if (chosen != null && age - chosenAt >= PREPARE_STEPS) {
            cabinet.loader.prepare(chosen);
        }
        if (chosen != null && age - chosenAt >= PREVIEW_STEPS) {
            preview.step(chosen, steps);
        }
    }

    @Override
    public void covered() {
        preview.pause();
        followCatalog();
        scores.get();
        suspended.get();
    }

    private void followCatalog() {
        if (gameSources.changed(cabinet.catalog.listing(), cabinet.settings.current())) {
            games = cabinet.games();
        }
        InstalledPlugin chosen = games.isEmpty() ? null : games.get(index());
        if (chosen == null ? game != null : !chosen.isSame(game)) {
            game = chosen;
            chosenAt = age;
            scores.reset();
            view = null;
            preview.close();
            cabinet.loader.close();
        }
    }

    private void accept(Event event) {
        touched |= Presses.any(List.of(event));
        List<Choice> choices = choices();
        int target = event instanceof MouseEvent mouse ? view().targetAt(mouse) : View.NOTHING;
        boolean click = event.pressed(MouseButton.LEFT);
        move(Presses.vertical(event) + Presses.page(event) * MenuScreen.RACK_SLOTS);
        for (int i = 0; i < choices.size(); i++) {
            if (target == MenuScreen.actionTarget(i)) {
                point(choices.get(i));
            }
        }
        if (Presses.horizontal(event) != 0 && !choices.isEmpty()) {
            point(choices.get(Math.floorMod(current(choices) + Presses.horizontal(event), choices.size())));
        }
        if (click && target >= 0 && target != index()) {
            move(target - index());
        } else if (click && target == MenuScreen.WARNING) {
            act(Choice.PROBLEMS);
        } else if (click && game != null && (target >= 0 || target == MenuScreen.MONITOR)) {
            act(choices.get(0));
        } else if (!choices.isEmpty()
                && (Presses.confirms(event) || (click && target == MenuScreen.actionTarget(current(choices))))) {
            act(choices.get(current(choices)));
        }
    }

    private int index() {
        return Cabinet.indexOf(games, wanted);
    }

    private void move(int places) {
        if (places != 0 && !games.isEmpty()) {
            wanted = games.get(Math.floorMod(index() + places, games.size())).id();
            choice = null;
            touched = true;
            cabinet.speaker.play(Blip.MOVE);
            followCatalog();
        }
    }

    private void point(Choice next) {
        if (next != choice) {
            choice = next;
            cabinet.speaker.play(Blip.MOVE);
        }
    }

    /** Until the player points elsewhere it is the first: Continue if there is a run to continue, else Play. */
    private int current(List<Choice> choices) {
        return Math.max(0, choices.indexOf(choice));
    }

    private List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        if (!continuable().isEmpty()) {
            choices.add(Choice.CONTINUE);
        }
        if (game != null) {
            choices.addAll(List.of(Choice.PLAY, Choice.SCORES));
        }
        if (!cabinet.options.kiosk()) {
            choices.addAll(List.of(Choice.NAME, Choice.DISPLAY, Choice.SETTINGS));
            if (!cabinet.catalog.listing().rejected().isEmpty()) {
                choices.add(Choice.PROBLEMS);
            }
            choices.add(Choice.QUIT);
        }
        return choices;
    }

    private List<RunRecord> continuable() {
        List<RunRecord> runs = new ArrayList<>();
        for (RunRecord run : suspended.last()) {
            if (game != null
                    && game.installed()
                    && run.game().equals(game.id())
                    && run.profile().equals(cabinet.profile().id())) {
                runs.add(run);
            }
        }
        return runs;
    }

    private void act(Choice chosen) {
        cabinet.speaker.play(chosen == Choice.PLAY || chosen == Choice.CONTINUE ? Blip.COIN : Blip.CHOOSE);
        switch (chosen) {
            case CONTINUE -> ResumePage.offer(cabinet, continuable());
            case PLAY -> cabinet.play(Objects.requireNonNull(game));
            case SCORES -> cabinet.stage.open(new ScoresPage(cabinet, Objects.requireNonNull(game)));
            case NAME -> cabinet.stage.open(new NamePage(cabinet));
            case DISPLAY -> cabinet.stage.open(SettingsPages.displays(cabinet));
            case SETTINGS -> cabinet.stage.open(SettingsPages.main(cabinet));
            case PROBLEMS -> cabinet.stage.open(new ProblemsPage(cabinet));
            case QUIT -> cabinet.quit();
        }
    }

    @Override
    public boolean handle(Command command) {
        switch (command) {
            case NEXT_GAME -> move(cabinet.stage.isTop(this) ? 1 : 0);
            case PREVIOUS_GAME -> move(cabinet.stage.isTop(this) ? -1 : 0);
            case PAUSE -> point(Choice.QUIT);
            default -> {}
        }
        return true;
    }

    private View view() {
        boolean changed = viewSources.changed(
                cabinet.catalog.listing(),
                cabinet.settings.current(),
                cabinet.displays.current(),
                cabinet.controls.padUsedLast(),
                games,
                choice,
                scores.last(),
                suspended.last(),
                preview.path());
        if (view == null || changed) {
            view = draw();
        }
        return view;
    }

    private View draw() {
        List<Header> headers = new ArrayList<>();
        for (InstalledPlugin each : games) {
            headers.add(each.header());
        }
        List<Choice> choices = choices();
        List<String> labels = new ArrayList<>();
        for (Choice each : choices) {
            labels.add(each.name());
        }
        List<MenuScreen.Score> best = new ArrayList<>();
        for (RunRecord run : scores.last()) {
            best.add(new MenuScreen.Score(run.player(), run.score()));
        }
        boolean pad = cabinet.controls.padUsedLast();
        return new MenuScreen(
                        headers,
                        index(),
                        labels,
                        current(choices),
                        game == null ? List.of() : ControlLabels.of(game.header(), cabinet.bindings(), pad),
                        best,
                        cabinet.options.kiosk() ? "FREE PLAY" : cabinet.player(),
                        cabinet.displays.current().name(),
                        preview.path(),
                        hint(pad),
                        warning(),
                        age / BEAT_STEPS)
                .draw();
    }

    private String hint(boolean pad) {
        Bindings keys = cabinet.bindings();
        String hint =
                "↑↓ game · ←→ action · " + (pad ? keys.padLabel(Button.A) : keys.label(1, Button.START)) + " choose";
        return pad || cabinet.options.kiosk()
                ? hint
                : hint + " · " + keys.label(Command.NEXT_DISPLAY) + " display · Esc pauses a game";
    }

    private String warning() {
        List<Listing.Rejected> rejected = cabinet.catalog.listing().rejected();
        if (rejected.isEmpty() || cabinet.options.kiosk()) {
            return "";
        }
        String more = rejected.size() > 1 ? " (+" + (rejected.size() - 1) + ")" : "";
        return "✗ " + rejected.get(0).file().getFileName() + more + ": "
                + rejected.get(0).reason();
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        return new Scene(Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, view().drawables(), cabinet.assets);
    }

    @Override
    public void close() {
        preview.close();
    }
}
