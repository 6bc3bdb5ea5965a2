package arcade.core.session;

import arcade.api.Color;
import arcade.api.server.Dismissal;
import arcade.api.server.Visitor.Role;
import arcade.core.host.Room;
import arcade.core.screens.Dialog;
import arcade.core.screens.View;
import arcade.core.session.Permissions.Permission;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What somebody in another's room sees between runs: what is happening, who is there, and how they take part. */
final class RoomPage extends ListPage {
    private static final int WIDTH = 52;
    private static final int MAX_NAMED = 4;

    private final Membership membership;

    /** The role that was chosen when the page opened comes first, so that a stray press changes nothing. */
    private final List<Role> roles = new ArrayList<>(List.of(Role.SCREEN, Role.PAD, Role.SPECTATOR));

    RoomPage(Session session, Membership membership) {
        super(session);
        this.membership = membership;
        roles.removeIf(role -> role != Role.SPECTATOR && !session.can(Permission.JOIN));
        roles.sort(Comparator.comparing(role -> !isChosen(role)));
    }

    private boolean isChosen(Role role) {
        return membership.member.role().equals(Optional.of(role));
    }

    @Override
    Dialog dialog() {
        Room room = membership.room;
        List<Dialog.Note> notes = new ArrayList<>();
        notes.add(new Dialog.Note(room.owner() + " " + activity(room), Color.YELLOW));
        notes.addAll(people(room, WIDTH));
        List<Dialog.Item> items = new ArrayList<>();
        for (Role role : roles) {
            String label = switch (role) {
                case SCREEN -> "Play on this screen";
                case PAD -> "Use this as a pad";
                case SPECTATOR -> "Watch";
            };
            items.add(Dialog.Item.action(label, isChosen(role) ? "● chosen" : "", () -> membership.choose(role)));
        }
        items.addAll(HotkeyItems.settings(session));
        items.add(Dialog.Item.action("Leave", "", () -> session.rooms.leave(Dismissal.QUIT)));
        String hint =
                membership.member.role().isEmpty() || room.run().isPresent() ? "" : "The game starts here by itself";
        return new Dialog("TOGETHER", Color.CYAN, WIDTH, notes, items, hint);
    }

    /** Says what a room's owner is doing, in words that follow their name. */
    static String activity(Room room) {
        return room.game()
                .map(game -> (room.run().isPresent() ? "is playing " : "is starting ") + game.name())
                .orElse("is choosing a game");
    }

    /** Names a room's other players and its spectators, in a dialog of some width. */
    static List<Dialog.Note> people(Room room, int width) {
        List<Dialog.Note> notes = new ArrayList<>();
        for (boolean playing : List.of(true, false)) {
            List<String> names = room.members().stream()
                    .filter(member -> member.plays() == playing)
                    .map(member -> member.profile().name())
                    .toList();
            if (!names.isEmpty()) {
                String who = names.size() > MAX_NAMED ? names.size() + " people" : String.join(", ", names);
                notes.addAll(Dialog.Note.wrapped(
                        (playing ? "Playing: " : "Watching: ") + who, width, 2, playing ? Color.GREEN : Color.SILVER));
            }
        }
        return notes;
    }

    /** It is left only by its item, so that a stray press leaves no room. */
    @Override
    void back() {}

    @Override
    View draw(Dialog dialog, int chosen, int first) {
        return dialog.draw(chosen, first);
    }
}
