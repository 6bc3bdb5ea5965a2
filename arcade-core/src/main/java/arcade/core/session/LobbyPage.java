package arcade.core.session;

import arcade.api.Color;
import arcade.core.host.Room;
import arcade.core.screens.Dialog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The other visitors and what each is playing, to join or watch. */
final class LobbyPage extends ListPage {
    private static final int WIDTH = 72;

    /** The rooms in the order in which they were first seen here, so that the list does not move under the cursor. */
    private final Set<Room> rooms = new LinkedHashSet<>();

    LobbyPage(Session session) {
        super(session);
    }

    @Override
    Dialog dialog() {
        session.host.rooms().stream()
                .sorted(Comparator.comparing((Room room) -> room.game().isEmpty())
                        .thenComparing(Room::owner))
                .forEach(rooms::add);
        rooms.removeIf(
                room -> !room.isListed() || !session.host.rooms().contains(room) || room.equals(session.rooms.room()));
        List<Dialog.Item> items = new ArrayList<>();
        for (Room room : rooms) {
            String seats = room.run()
                    .map(run -> run.hasFreeSeat() ? "a seat is free" : "no free seat")
                    .orElse("");
            int others = room.members().size();
            items.add(Dialog.Item.action(
                    room.owner() + " " + RoomPage.activity(room) + (others == 0 ? "" : " (+" + others + ")"),
                    seats,
                    () -> session.enter(room, Optional.empty())));
        }
        String note = rooms.isEmpty() ? "Nobody else is here now." : "Choose somebody, to join or watch them.";
        return new Dialog("LOBBY", Color.CYAN, WIDTH, List.of(new Dialog.Note(note, Color.SILVER)), items, "Esc back");
    }
}
