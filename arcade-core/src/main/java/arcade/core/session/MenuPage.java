package arcade.core.session;

import arcade.api.Button;
import arcade.api.Event;
import arcade.api.GameMode.ScoreFormat;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.core.catalog.Listing;
import arcade.core.input.Bindings;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Origin;
import arcade.core.screens.MenuScreen;
import arcade.core.screens.View;
import arcade.core.screens.Words;
import arcade.core.session.Permissions.Permission;
import arcade.core.settings.Setting;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.core.widgets.ControlLabels;
import arcade.core.widgets.UiSound;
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

    /** How long a game must stay chosen before it is loaded ahead. */
    private static final int PREPARE_STEPS = 5;

    private static final int BEAT_STEPS = 15;

    /** The beat at which the lights stay for a player who has turned flashes off. */
    private static final int STILL_BEAT = -1;

    private enum Choice {
        CONTINUE,
        PLAY,
        SCORES,
        DAILY,
        TURNS,
        LIBRARY,
        SETTINGS,
        PROBLEMS,
        QUIT
    }

    private final Session session;
    private final Preview preview;
    private final LiveQuery<RunRecord> suspended;
    private final ChangeDetector gameSources = new ChangeDetector();
    private final ChangeDetector viewSources = new ChangeDetector();
    private List<InstalledPlugin> games = List.of();
    private String wanted;
    private @Nullable InstalledPlugin game;
    private @Nullable Choice choice;
    private boolean touched;
    private long age;
    private long chosenAt;

    private final LiveQuery<RunRecord> scores;
    private @Nullable View view;

    /** A session's first menu goes to the latest suspended run. Later ones stay with the last game. */
    MenuPage(Session session, boolean first) {
        this.session = session;
        touched = !first;
        preview = new Preview(session, this);
        wanted = session.host.uiState().recall(LAST_GAME).orElse("");
        suspended = new LiveQuery<>(session.host, () -> session.host.store().suspended(session.profile()));
        scores = new LiveQuery<>(session.host, this::best);
        followCatalog();
    }

    private CompletableFuture<List<RunRecord>> best() {
        return game == null
                ? CompletableFuture.completedFuture(List.of())
                : session.host.store().best(ScoreTable.of(game.header()), MenuScreen.SCORE_ROWS);
    }

    @Override
    public void update(Input input, int steps) {
        if ((age + steps) / BEAT_STEPS != age / BEAT_STEPS) {
            view = null;
        }
        age += steps;
        followCatalog();
        for (Event event : input.events()) {
            if (session.pages.isTop(this)) {
                accept(event);
            }
        }
        if (!session.pages.isTop(this) || session.offerConflict() || TrustPage.offer(session)) {
            return;
        }
        scores.get();
        List<RunRecord> runs = session.can(Permission.CONTINUE) ? suspended.get() : List.of();
        if (!touched && !runs.isEmpty()) {
            wanted = runs.get(0).game();
            followCatalog();
        }
        InstalledPlugin chosen = game;
        if (chosen != null && age - chosenAt >= PREPARE_STEPS && session.can(Permission.PLAY)) {
            session.activities.preload(chosen);
            List<RunRecord> offered = continuable();
            session.activities.replayEarly(chosen, offered.isEmpty() ? null : offered.get(0));
        }
        if (chosen != null && age - chosenAt >= Preview.DELAY_STEPS) {
            preview.step(chosen, steps);
        }
    }

    @Override
    public void covered() {
        preview.stop(true);
        followCatalog();
        scores.get();
    }

    private void followCatalog() {
        if (gameSources.changed(
                session.host.catalog().listing(), session.host.settings().current())) {
            games = session.games();
        }
        InstalledPlugin chosen = games.isEmpty() ? null : games.get(index());
        if (chosen == null ? game != null : !chosen.isSame(game)) {
            game = chosen;
            chosenAt = age;
            scores.reset();
            view = null;
            preview.stop(false);
            session.activities.dropPreloaded();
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
        if ((event.pressed(Key.TAB) || event.pressed(Button.Y) || (click && target == MenuScreen.PLAYER))
                && session.can(Permission.CONFIGURE)) {
            session.pages.open(new PlayersPage(session));
        } else if (click && target == MenuScreen.DISPLAY && session.can(Permission.CONFIGURE)) {
            session.pages.open(SettingsPages.displays(session));
        } else if (event.pressed(Key.SLASH) && game != null) {
            act(Choice.LIBRARY);
        } else if (click && target >= 0 && target != index()) {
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
        return Listing.indexOf(games, wanted);
    }

    private void move(int places) {
        if (places != 0 && !games.isEmpty()) {
            wanted = games.get(Math.floorMod(index() + places, games.size())).id();
            choice = null;
            touched = true;
            session.audio.play(UiSound.MOVE);
            followCatalog();
        }
    }

    private void point(Choice next) {
        if (next != choice) {
            choice = next;
            session.audio.play(UiSound.MOVE);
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
            choices.addAll(session.can(Permission.PLAY) ? List.of(Choice.PLAY, Choice.SCORES) : List.of(Choice.SCORES));
        }
        if (game != null && session.offersDaily(game)) {
            choices.add(Choice.DAILY);
        }
        if (game != null
                && session.can(Permission.PLAY)
                && !TurnsPage.soloTables(game).isEmpty()) {
            choices.add(Choice.TURNS);
        }
        if (game != null) {
            choices.add(Choice.LIBRARY);
        }
        if (session.can(Permission.CONFIGURE)) {
            choices.add(Choice.SETTINGS);
            if (!session.host.catalog().listing().problems().isEmpty()) {
                choices.add(Choice.PROBLEMS);
            }
        }
        if (session.allows(Command.QUIT)) {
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
                    && run.profile().equals(session.profile().id())) {
                runs.add(run);
            }
        }
        return runs;
    }

    private void act(Choice chosen) {
        session.audio.play(
                chosen == Choice.PLAY || chosen == Choice.DAILY || chosen == Choice.CONTINUE
                        ? UiSound.COIN
                        : UiSound.CHOOSE);
        switch (chosen) {
            case CONTINUE -> ContinuePage.offer(session, Objects.requireNonNull(game), continuable());
            case PLAY -> session.play(Objects.requireNonNull(game));
            case SCORES ->
                session.pages.open(
                        new ScoresPage(session, Objects.requireNonNull(game), session.can(Permission.CONFIGURE)));
            case DAILY -> session.play(Objects.requireNonNull(game), Origin.DAILY);
            case TURNS -> session.pages.open(new TurnsPage(session, Objects.requireNonNull(game)));
            case LIBRARY -> {
                preview.stop(false);
                session.pages.open(new LibraryPage(session, Objects.requireNonNull(game), found -> {
                    choice = null;
                    move(Listing.indexOf(games, found.id()) - index());
                }));
            }
            case SETTINGS -> session.pages.open(SettingsPages.main(session));
            case PROBLEMS -> session.pages.open(new ProblemsPage(session));
            case QUIT -> session.carryOut(Command.QUIT);
        }
    }

    @Override
    public boolean handle(Command command) {
        switch (command) {
            case NEXT_GAME -> move(session.pages.isTop(this) ? 1 : 0);
            case PREVIOUS_GAME -> move(session.pages.isTop(this) ? -1 : 0);
            case PAUSE -> point(Choice.QUIT);
            default -> {}
        }
        return true;
    }

    /** A terminal has too few rows for it. */
    private boolean isUpright() {
        return session.settings().get(Setting.LAYOUT).equals("upright")
                && !session.displays.current().header().isTerminal();
    }

    private View view() {
        preview.setScale(isUpright() ? 2 : 1);
        boolean changed = viewSources.changed(
                session.host.catalog().listing(),
                session.host.settings().current(),
                session.displays.current(),
                session.bindings(),
                session.preferences(),
                session.controls.padUsedLast(),
                games,
                choice,
                scores.last(),
                suspended.last(),
                preview.path(game));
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
            ScoreFormat format =
                    Words.scoreFormat(headers.get(index()), run.table().choice());
            best.add(new MenuScreen.Score(run.player(), Words.brief(run.score(), format)));
        }
        boolean pad = session.controls.padUsedLast();
        return new MenuScreen(
                        session.settings().get(Setting.TITLE),
                        isUpright(),
                        headers,
                        index(),
                        labels,
                        current(choices),
                        game == null ? List.of() : ControlLabels.of(game.header(), session.bindings(), 1, pad),
                        best,
                        session.can(Permission.OWN_SESSION) ? session.profile().name() : "FREE PLAY",
                        session.displays.current().name(),
                        preview.path(game),
                        hint(pad),
                        warning(),
                        session.effects().flashes() ? age / BEAT_STEPS : STILL_BEAT)
                .draw();
    }

    private String hint(boolean pad) {
        Bindings keys = session.bindings();
        String hint =
                "↑↓ game · ←→ action · " + (pad ? keys.padLabel(Button.A) : keys.label(1, Button.START)) + " choose";
        if (session.can(Permission.CONFIGURE)) {
            hint += " · " + (pad ? keys.padLabel(Button.Y) : "Tab") + " player";
        }
        return pad || !session.allows(Command.NEXT_DISPLAY)
                ? hint
                : hint + " · " + keys.label(Command.NEXT_DISPLAY) + " display · Esc pauses";
    }

    private String warning() {
        List<Listing.Rejected> rejected = session.host.catalog().listing().problems();
        if (rejected.isEmpty() || !session.can(Permission.CONFIGURE)) {
            return "";
        }
        String more = rejected.size() > 1 ? " (+" + (rejected.size() - 1) + ")" : "";
        return "✗ " + rejected.get(0).file().getFileName() + more + ": "
                + rejected.get(0).reason();
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        return new Scene(
                Header.DEFAULT_WIDTH,
                isUpright() ? MenuScreen.UPRIGHT_HEIGHT : Header.DEFAULT_HEIGHT,
                view().drawables(),
                session.assets);
    }
}
