package arcade.core.session;

import arcade.api.Color;
import arcade.core.base.Failure;
import arcade.core.host.Room;
import arcade.core.screens.Dialog;
import arcade.core.screens.InviteScreen;
import arcade.core.screens.View;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** An invitation: the ways in, who has come, and how to end it. */
final class InvitePage extends ListPage {
    private static final int WIDTH = InviteScreen.DIALOG_WIDTH;
    private static final int LIST_WIDTH = 52;

    private final Rooms rooms;

    private InvitePage(Session session) {
        super(session);
        rooms = session.rooms;
    }

    /** Shows the invitation. If it is off it is turned on, after a question if that opens this machine to its network. */
    static void open(Session session) {
        turnOn(session, () -> session.pages.open(new InvitePage(session)));
    }

    private static void turnOn(Session session, Runnable then) {
        Rooms rooms = session.rooms;
        Runnable invite = () -> {
            rooms.invite();
            then.run();
        };
        if (rooms.addresses().isPresent()) {
            then.run();
        } else if (rooms.opensNetwork()) {
            String text =
                    "This opens the cabinet to the local network, until you turn it off. Only those who have the link can join or watch.";
            session.pages.open(new ConfirmPage(session, "INVITE FRIENDS?", text, "Yes, invite", invite));
        } else {
            invite.run();
        }
    }

    /** Returns the addresses of a session's invitation, or none while it is off, starting or has failed. */
    static List<URI> addresses(Session session) {
        return session.rooms
                .addresses()
                .filter(open -> !open.isCompletedExceptionally())
                .map(open -> open.getNow(List.of()))
                .orElse(List.of());
    }

    @Override
    Dialog dialog() {
        Optional<String> failure = rooms.addresses()
                .flatMap(open -> open.handle(
                                (found, thrown) -> Optional.ofNullable(thrown).map(Failure::explain))
                        .getNow(Optional.empty()));
        if (failure.isPresent()) {
            List<Dialog.Note> notes =
                    Dialog.Note.wrapped(session.notices.allowed(failure.get()), WIDTH, 8, Color.ORANGE);
            return new Dialog(
                    "NO INVITATION",
                    Color.ORANGE,
                    WIDTH,
                    notes,
                    List.of(Dialog.Item.action("Back", "Esc", this::back)),
                    "");
        }
        Room room = rooms.room();

        List<Dialog.Note> notes = new ArrayList<>(Dialog.Note.wrapped(
                addresses(session).isEmpty() ? "Opening…" : "Scan the code or use a link below, to play or to watch.",
                WIDTH,
                2,
                Color.WHITE));
        notes.add(Dialog.Note.GAP);
        notes.addAll(
                room.members().isEmpty()
                        ? List.of(new Dialog.Note("Nobody has come yet.", Color.GRAY))
                        : RoomPage.people(room, WIDTH));
        List<Dialog.Item> items = new ArrayList<>();
        items.add(Dialog.Item.action("Done", "Esc", this::back));
        items.add(Dialog.Item.action(
                "Who is here",
                String.valueOf(room.members().size()),
                () -> session.pages.open(ListPage.of(session, this::members))));
        if (rooms.hasLobby()) {
            items.add(Dialog.Item.setting(
                    "Shown in the lobby", room.isListed() ? "on" : "off", turn -> room.setListed(!room.isListed())));
        }
        items.add(Dialog.Item.action("Turn the invitation off", "", () -> {
            rooms.resetRoom();
            back();
        }));
        return new Dialog("INVITE", Color.CYAN, WIDTH, notes, items, "");
    }

    private Dialog members() {
        List<Dialog.Item> items = new ArrayList<>();
        for (Room.Member member : rooms.room().members()) {
            String name = member.profile().name();
            String text = name + " is sent away, and cannot come back while this invitation lasts.";
            items.add(Dialog.Item.action(
                    name,
                    state(member),
                    () -> session.pages.open(new ConfirmPage(
                            session,
                            "REMOVE?",
                            text,
                            "Yes, remove " + name,
                            () -> rooms.room().remove(member)))));
        }
        String note = items.isEmpty() ? "Nobody is here." : "Choose somebody to remove them.";
        return new Dialog(
                "WHO IS HERE", Color.CYAN, LIST_WIDTH, List.of(new Dialog.Note(note, Color.SILVER)), items, "Esc back");
    }

    private static String state(Room.Member member) {
        return !member.isConnected()
                ? "link lost"
                : member.role()
                        .map(role -> switch (role) {
                            case SCREEN -> "plays on their screen";
                            case PAD -> "plays with a pad";
                            case SPECTATOR -> "watches";
                        })
                        .orElse("is choosing");
    }

    @Override
    View draw(Dialog dialog, int chosen, int first) {
        return InviteScreen.draw(dialog, chosen, addresses(session));
    }

    @Override
    public void closed() {
        if (rooms.addresses()
                .filter(CompletableFuture::isCompletedExceptionally)
                .isPresent()) {
            rooms.resetRoom();
        }
    }
}
