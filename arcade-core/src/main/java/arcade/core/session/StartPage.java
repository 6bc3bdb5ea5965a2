package arcade.core.session;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.core.catalog.Listing;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.MenuScreen;
import arcade.core.screens.StartScreen;
import arcade.core.screens.View;
import arcade.runtime.render.Scene;
import arcade.runtime.step.ModeChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The start card of a game with modes: up and down choose the mode, left and right how many play. */
final class StartPage implements Page {
    /** With a game's id, the key under which its last choice is remembered. */
    private static final String LAST_CHOICE = "mode.";

    private final Session session;
    private final InstalledPlugin game;
    private final List<GameMode> modes;
    private final Cover cover;
    private int mode;
    /** How many want to play. A mode for more or fewer gets the nearest number that it allows. */
    private int wantedPlayers = 1;

    StartPage(Session session, InstalledPlugin game) {
        this.session = session;
        this.game = game;
        modes = game.header().modes();
        cover = new Cover(session);
        String last = session.host.uiState().recall(LAST_CHOICE + game.id()).orElse("");
        for (ModeChoice choice : ModeChoice.all(game.header())) {
            if (key(choice).equals(last)) {
                mode = modes.indexOf(choice.modeIn(game.header()).orElseThrow());
                wantedPlayers = choice.players();
            }
        }
    }

    private static String key(ModeChoice choice) {
        return choice.mode() + " " + choice.players();
    }

    /** Names a mode and its number of players, or returns an empty text for a game without modes. */
    static String describe(Header game, ModeChoice choice) {
        String name = choice.modeIn(game).map(GameMode::name).orElse(choice.mode());
        return choice.players() == 1 ? name : name + " for " + choice.players();
    }

    private int players() {
        return Math.max(modes.get(mode).minPlayers(), Math.min(modes.get(mode).maxPlayers(), wantedPlayers));
    }

    @Override
    public void update(Input input, int steps) {
        session.activities.preload(game);
        for (Event event : input.events()) {
            if (session.pages.isTop(this)) {
                accept(event);
            }
        }
    }

    private void accept(Event event) {
        int modeBefore = mode;
        int playersBefore = players();
        int target = event instanceof MouseEvent mouse && event.pressed(MouseButton.LEFT)
                ? view().targetAt(mouse)
                : View.NOTHING;
        mode = Math.floorMod((target >= 0 ? target : mode) + Presses.vertical(event), modes.size());
        int more = Presses.horizontal(event) + (target == StartScreen.MORE ? 1 : target == StartScreen.FEWER ? -1 : 0);
        if (more != 0) {
            wantedPlayers = players() + more;
            wantedPlayers = players();
        }
        if (mode != modeBefore || players() != playersBefore) {
            session.audio.play(UiSound.MOVE);
        } else if (Presses.cancels(event)) {
            handle(Command.PAUSE);
        } else if (Presses.confirms(event) || target == StartScreen.START || target == mode) {
            ModeChoice choice = new ModeChoice(modes.get(mode).id(), players());
            session.host.uiState().remember(LAST_CHOICE + game.id(), key(choice));
            session.audio.play(UiSound.COIN);
            session.play(game, choice);
        }
    }

    @Override
    public boolean handle(Command command) {
        switch (command) {
            case PAUSE -> {
                session.audio.play(UiSound.BACK);
                session.toMenu();
            }
            case NEXT_GAME -> session.playNext(game, 1);
            case PREVIOUS_GAME -> session.playNext(game, -1);
            default -> {}
        }
        return true;
    }

    private View view() {
        boolean pad = session.controls.padUsedLast();
        List<List<MenuScreen.Control>> controls = new ArrayList<>();
        for (int player = 1; player <= players(); player++) {
            boolean hasKeys = !session.bindings().keys(player, Button.A).isEmpty();
            controls.add(ControlLabels.of(game.header(), session.bindings(), player, pad || !hasKeys));
        }
        String start =
                pad ? session.bindings().padLabel(Button.A) : session.bindings().label(1, Button.START);
        Color accent = MenuScreen.accent(game.header(), Listing.indexOf(session.games(), game.id()));
        return new StartScreen(game.header(), accent, cover.path(game), mode, controls, start).draw();
    }

    @Override
    public boolean isStill() {
        return true;
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        return new Scene(Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, view().drawables(), session.assets);
    }
}
