package arcade.core.session;

import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.core.catalog.Listing;
import arcade.core.input.Bindings;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.input.Presses;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Origin;
import arcade.core.screens.MenuScreen;
import arcade.core.screens.StartScreen;
import arcade.core.screens.View;
import arcade.core.widgets.StartCard;
import arcade.core.widgets.UiSound;
import arcade.runtime.render.Scene;
import arcade.runtime.step.ModeChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The start card of a game with modes, on which other players join with their own buttons. */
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
            if (acceptForSeat(event)) {
                continue;
            }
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

    /** Says whether an event concerned a seat after the first: A takes it, B leaves it, and left and right name it. */
    private boolean acceptForSeat(Event event) {
        int seat = event instanceof ButtonEvent button ? button.player() : 1;
        boolean click = event.pressed(MouseButton.LEFT);
        for (int each = 2; click && each <= card.mostPlayers(); each++) {
            seat = view().targetAt((MouseEvent) event) == StartScreen.seatTarget(each) ? each : seat;
        }
        boolean taken = seat <= card.choice().players();
        if (seat == 1 || Presses.vertical(event) != 0 || (taken && event.pressed(Button.START))) {
            return false;
        } else if (!taken && (click || Presses.confirms(event))) {
            card.setPlayers(seat);
            session.audio.play(UiSound.COIN);
        } else if (taken && Presses.cancels(event)) {
            card.setPlayers(seat - 1);
            session.audio.play(UiSound.BACK);
        } else if (taken && (click || Presses.horizontal(event) != 0)) {
            session.party.step(seat, click ? 1 : Presses.horizontal(event));
            session.audio.play(UiSound.MOVE);
        }
        return true;
    }

    private List<String> seats() {
        List<String> seats = new ArrayList<>();
        Bindings bindings = session.bindings();
        for (int seat = 1; seat <= card.mostPlayers() && card.mostPlayers() > 1; seat++) {
            String name = session.party.at(seat).name();
            boolean pad = session.controls.padUsedLast()
                    || bindings.keys(seat, Button.A).isEmpty();
            if (seat > card.choice().players()) {
                seats.add("P" + seat + ": " + (pad ? bindings.padLabel(Button.A) : bindings.label(seat, Button.A))
                        + " to join");
            } else {
                seats.add(seat > 1 && session.party.hasNames() ? "◄ " + name + " ►" : name);
            }
        }
        return seats;
    }

    @Override
    public Mode mode() {
        return new Mode(card.mostPlayers(), Set.of(), false, true);
    }

    private View view() {
        return card.draw(
                MenuScreen.accent(game.header(), Listing.indexOf(session.games(), game.id())),
                cover.path(game),
                session.bindings(),
                session.controls.padUsedLast(),
                (origin instanceof Origin.Daily ? "DAILY CHALLENGE · " : "") + card.hints()
                        + session.prompts().back() + " menu",
                seats());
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
