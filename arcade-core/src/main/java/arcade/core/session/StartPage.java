package arcade.core.session;

import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.core.host.Room;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.InputDevice;
import arcade.core.input.Mode;
import arcade.core.input.Presses;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Origin;
import arcade.core.screens.Banners;
import arcade.core.screens.CoverArt;
import arcade.core.screens.InviteScreen;
import arcade.core.screens.QrPicture;
import arcade.core.screens.StartScreen;
import arcade.core.screens.View;
import arcade.core.store.ScoreTable;
import arcade.core.widgets.Layers;
import arcade.core.widgets.StartCard;
import arcade.core.widgets.UiSound;
import arcade.runtime.render.Scene;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The start card of a game with modes, on which other players join with their own buttons. */
final class StartPage implements Page {
    /** With a game's id, the key under which its last choice is remembered. */
    private static final String LAST_CHOICE = "mode.";

    private static final View CLOSE_BUTTON = Banners.closeButton(Header.DEFAULT_WIDTH);

    private final Session session;
    private final InstalledPlugin game;
    private final Origin origin;
    private final PreloadedCover cover;
    /** Fetches the cover for somebody whose game is not loaded ahead. */
    private final Covers covers;

    private final StartCard card;
    private final ChangeDetector shownAddresses = new ChangeDetector();
    private List<Drawable> code = List.of();
    /** The players at other screens. They have the last seats. */
    private List<Room.Member> friends = List.of();
    /** How many have joined at this screen with their own buttons. */
    private int joinedHere = 1;

    StartPage(Session session, InstalledPlugin game, Origin origin) {
        this.origin = origin;
        this.session = session;
        this.game = game;
        cover = new PreloadedCover(session);
        covers = new Covers(session);
        covers.art(game, 0, CoverArt.Size.FULL);
        String last = session.uiState().recall(LAST_CHOICE + game.id()).orElse("");
        StartCard remembered = new StartCard(game.header(), last, session.audio::play);
        card = origin instanceof Origin.Daily
                        && !ScoreTable.of(game.header(), remembered.choice()).ranks()
                ? new StartCard(
                        game.header(),
                        StartCard.key(ScoreTable.of(game.header()).choice()),
                        session.audio::play)
                : remembered;
    }

    @Override
    public void update(Input input, int steps) {
        session.activities.preload(game);
        covers.update(each -> each.header().cover().isPresent() && !session.can(Permissions.Permission.LOAD_AHEAD));
        followFriends();
        card.setLatching(!session.controls.reportsReleases());
        for (Event event : input.events()) {
            if (CLOSE_BUTTON.clicked(event) == 0) {
                handle(Command.PAUSE);
                return;
            } else if (acceptForSeat(event)) {
                continue;
            }
            if (session.pages.isTop(this) && Presses.cancels(event)) {
                handle(Command.PAUSE);
            } else if (session.pages.isTop(this) && asksToInvite(event)) {
                session.audio.play(UiSound.CHOOSE);
                InvitePage.open(session);
            } else if (session.pages.isTop(this) && card.accept(event, this::view)) {
                session.uiState().remember(LAST_CHOICE + game.id(), StartCard.key(card.choice()));
                session.starter.play(game, card.choice(), origin);
            }
        }
    }

    private boolean asksToInvite(Event event) {
        return session.rooms.mayInvite()
                && (event.pressed(Key.TAB)
                        || event.pressed(Button.Y, 1)
                        || (event.pressed(MouseButton.LEFT) && view().clicked(event) == StartScreen.INVITE));
    }

    /** Makes room for each friend who comes, and takes away the seat of one who goes. */
    private void followFriends() {
        List<Room.Member> now = session.rooms.room().players();
        int players = card.choice().players();
        if (now.size() > friends.size()) {
            card.setPlayers(Math.min(card.mostPlayers(), Math.max(players, joinedHere + now.size())));
        } else if (now.size() < friends.size()) {
            card.setPlayers(Math.min(players, seatsHere() + now.size()));
        }
        friends = now;
    }

    private int seatsHere() {
        return Math.max(1, card.choice().players() - friends.size());
    }

    @Override
    public boolean handle(Command command) {
        switch (command) {
            case PAUSE -> {
                session.audio.play(UiSound.BACK);
                session.toMenu();
            }
            case NEXT_GAME -> session.starter.playNext(game, 1);
            case PREVIOUS_GAME -> session.starter.playNext(game, -1);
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
        boolean taken = seat <= seatsHere();
        if (seat == 1 || Presses.vertical(event) != 0 || (taken && event.pressed(Button.START))) {
            return false;
        } else if (!taken && (click || Presses.confirms(event))) {
            card.setPlayers(seat + friends.size());
            joinedHere = seatsHere();
            session.audio.play(UiSound.COIN);
        } else if (taken && Presses.cancels(event)) {
            card.setPlayers(seat - 1 + friends.size());
            joinedHere = seatsHere();
            session.audio.play(UiSound.BACK);
        } else if (taken && (click || Presses.horizontal(event) != 0)) {
            session.localPlayers.step(seat, click ? 1 : Presses.horizontal(event));
            session.audio.play(UiSound.MOVE);
        }
        return true;
    }

    private String howToJoin(int seat) {
        if (session.prompts().forPlayer(seat).keyboard()) {
            return session.bindings().label(seat, Button.A) + " to join";
        }
        return session.controls.device() == InputDevice.PAD ? session.prompts().confirm() + " to join" : "join by pad";
    }

    private List<String> seats() {
        List<String> seats = new ArrayList<>();
        for (int seat = 1; seat <= card.mostPlayers() && card.mostPlayers() > 1; seat++) {
            String name = session.localPlayers.at(seat).name();
            if (seat > card.choice().players()) {
                seats.add("P" + seat + ": " + howToJoin(seat));
            } else if (seat > seatsHere()) {
                seats.add(friends.get(seat - seatsHere() - 1).profile().name());
            } else {
                seats.add(seat > 1 && session.localPlayers.hasNames() ? "◄ " + name + " ►" : name);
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
                session.accentOf(game),
                cover.path(game),
                session.prompts(),
                (origin instanceof Origin.Daily ? "DAILY CHALLENGE · " : "") + card.hints()
                        + session.prompts().back() + " menu",
                seats(),
                seatsHere(),
                invitation());
    }

    /** The code is shown for as long as a seat is free. */
    private StartScreen.Invitation invitation() {
        List<URI> addresses = InvitePage.addresses(session);
        if (!session.rooms.mayInvite()) {
            return StartScreen.Invitation.NONE;
        }
        if (addresses.isEmpty() || joinedHere + friends.size() >= card.mostPlayers()) {
            return new StartScreen.Invitation(
                    session.prompts().secondary() + ": invite friends to " + (card.mostPlayers() > 1 ? "play or " : "")
                            + "watch",
                    List.of());
        }
        if (shownAddresses.changed(addresses)) {
            code = QrPicture.of(addresses);
        }
        return new StartScreen.Invitation(InviteScreen.instruction(addresses.get(0)), code);
    }

    @Override
    public void closed() {
        covers.stop();
    }

    @Override
    public boolean isStill() {
        return true;
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        return Layers.over(
                new Scene(Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, view().drawables(), session.assets),
                CLOSE_BUTTON.drawables());
    }
}
