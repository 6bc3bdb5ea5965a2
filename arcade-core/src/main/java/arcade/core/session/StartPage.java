package arcade.core.session;

import arcade.api.Event;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.core.catalog.Listing;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Origin;
import arcade.core.screens.MenuScreen;
import arcade.core.screens.View;
import arcade.core.widgets.StartCard;
import arcade.core.widgets.UiSound;
import arcade.runtime.render.Scene;
import arcade.runtime.step.ModeChoice;
import java.util.function.Supplier;

/** The start card of a game with modes. */
final class StartPage implements Page {
    /** With a game's id, the key under which its last choice is remembered. */
    private static final String LAST_CHOICE = "mode.";

    private final Session session;
    private final InstalledPlugin game;
    private final Origin origin;
    private final Cover cover;
    private final StartCard card;

    StartPage(Session session, InstalledPlugin game, Origin origin) {
        this.origin = origin;
        this.session = session;
        this.game = game;
        cover = new Cover(session);
        String last = session.host.uiState().recall(LAST_CHOICE + game.id()).orElse("");
        card = new StartCard(game.header(), last, session.audio::play);
    }

    /** Names a mode and its number of players, or returns an empty text for a game without modes. */
    static String describe(Header game, ModeChoice choice) {
        String name = choice.modeIn(game).map(GameMode::name).orElse(choice.mode());
        return choice.players() == 1 ? name : name + " for " + choice.players();
    }

    @Override
    public void update(Input input, int steps) {
        session.activities.preload(game);
        for (Event event : input.events()) {
            if (session.pages.isTop(this) && Presses.cancels(event)) {
                handle(Command.PAUSE);
            } else if (session.pages.isTop(this) && card.accept(event, this::view)) {
                session.host.uiState().remember(LAST_CHOICE + game.id(), StartCard.key(card.choice()));
                session.play(game, card.choice(), origin);
            }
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
        return card.draw(
                MenuScreen.accent(game.header(), Listing.indexOf(session.games(), game.id())),
                cover.path(game),
                session.bindings(),
                session.controls.padUsedLast(),
                (origin instanceof Origin.Daily ? "DAILY CHALLENGE · " : "") + "↑↓ mode · ←→ players · "
                        + session.prompts().back() + " menu");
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
