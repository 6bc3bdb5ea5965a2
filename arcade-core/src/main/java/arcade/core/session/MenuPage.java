package arcade.core.session;

import arcade.api.Button;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.core.catalog.Listing;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Origin;
import arcade.core.screens.MenuScreen;
import arcade.core.screens.View;
import arcade.core.session.Permissions.Permission;
import arcade.core.store.RunRecord;
import arcade.core.widgets.UiSound;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The menu: up and down choose a game, left and right what to do. */
final class MenuPage implements Page {
    static final String LAST_GAME = "game";

    /** How long a game must stay chosen before it is loaded ahead. */
    private static final int PREPARE_STEPS = 5;

    /** The tune and the making of covers wait this long, so that they cost nothing at launch. */
    private static final int SETTLE_STEPS = 45;

    /** Those before {@link #LIBRARY} concern the chosen game, and the others the cabinet. */
    private enum Choice {
        CONTINUE,
        PLAY,
        SCORES,
        DAILY,
        TURNS,
        LIBRARY,
        LOBBY,
        INVITE,
        SETTINGS,
        PROBLEMS,
        QUIT
    }

    private final Session session;
    private final Preview preview;
    private final MenuView view;
    private final LiveQuery<RunRecord> suspended;
    private final ChangeDetector gameSources = new ChangeDetector();

    private List<InstalledPlugin> games = List.of();
    private String wanted;
    private @Nullable InstalledPlugin game;
    private @Nullable Choice choice;
    private boolean touched;
    private long age;
    private long chosenAt;

    /** A session's first menu goes to the latest suspended run. Later ones stay with the last game. */
    MenuPage(Session session, boolean first) {
        this.session = session;
        touched = !first;
        preview = new Preview(session, this);
        wanted = session.uiState().recall(LAST_GAME).orElse("");
        suspended = new LiveQuery<>(session.host, () -> session.host.store().suspended(session.profile()));
        view = new MenuView(session);
        followCatalog();
    }

    @Override
    public void update(Input input, int steps) {
        age += steps;
        session.audio.setMenuTune(age >= SETTLE_STEPS);
        followCatalog();
        for (Event event : input.events()) {
            if (session.pages.isTop(this)) {
                accept(event);
            }
        }
        if (!session.pages.isTop(this)
                || session.offerConflict()
                || TrustPage.offer(session)
                || (!touched && session.namePrompt.offer())) {
            return;
        }
        view.update(steps, age >= SETTLE_STEPS && age - chosenAt >= SETTLE_STEPS / 3);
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
        if (chosen != null) {
            preview.step(chosen, UprightFrame.layoutOf(session), steps);
        }
    }

    @Override
    public void covered() {
        preview.stop();
        followCatalog();
        view.update(0, false);
        session.audio.setMenuTune(true);
    }

    @Override
    public void displayChanging() {
        preview.stop();
    }

    @Override
    public boolean isStill() {
        return preview.hasEnded();
    }

    @Override
    public void closed() {
        view.stop();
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
            view.follow(chosen);
            preview.stop();
            session.activities.dropLoadedAhead();
        }
    }

    private void accept(Event event) {
        touched |= Presses.any(List.of(event));
        List<Choice> choices = choices();
        int target = event instanceof MouseEvent mouse ? view().targetAt(mouse) : View.NOTHING;
        boolean click = event.pressed(MouseButton.LEFT);
        int pages = click && target == MenuScreen.EARLIER
                ? -1
                : click && target == MenuScreen.LATER ? 1 : Presses.page(event);
        int slots = UprightFrame.layoutOf(session).slots();
        move(Presses.vertical(event));
        move(pages == 0 ? 0 : Math.max(0, Math.min(games.size() - 1, index() + pages * slots)) - index());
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
        } else if (click && game != null && target == MenuScreen.SCORES) {
            act(Choice.SCORES);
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
        if (game != null && session.starter.offersDaily(game)) {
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
        if (session.rooms.hasLobby()) {
            choices.add(Choice.LOBBY);
        }
        if (session.rooms.mayInvite()) {
            choices.add(Choice.INVITE);
        }
        if (session.can(Permission.PERSONALIZE)) {
            choices.add(Choice.SETTINGS);
        }
        if (session.can(Permission.CONFIGURE)
                && !session.host.catalog().listing().problems().isEmpty()) {
            choices.add(Choice.PROBLEMS);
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
            case DAILY -> session.starter.play(Objects.requireNonNull(game), Origin.DAILY);
            case TURNS -> session.pages.open(new TurnsPage(session, Objects.requireNonNull(game)));
            case LIBRARY -> {
                session.pages.open(new LibraryPage(session, Objects.requireNonNull(game), found -> {
                    choice = null;
                    move(Listing.indexOf(games, found.id()) - index());
                }));
            }
            case LOBBY -> session.pages.open(new LobbyPage(session));
            case INVITE -> InvitePage.open(session);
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

    private View view() {
        if (view.isStale(games, choice, suspended.last())) {
            List<Choice> choices = choices();
            List<String> labels = new ArrayList<>();
            int ofGame = 0;
            for (Choice each : choices) {
                labels.add(each.name());
                ofGame += each.compareTo(Choice.LIBRARY) < 0 ? 1 : 0;
            }
            view.draw(games, index(), labels, ofGame, current(choices));
        }
        return view.last();
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        List<Drawable> drawables = new ArrayList<>(view().drawables());
        drawables.add(Objects.requireNonNullElse(preview.picture(), view.cover()));
        return new Scene(Header.DEFAULT_WIDTH, UprightFrame.layoutOf(session).height(), drawables, session.assets);
    }
}
