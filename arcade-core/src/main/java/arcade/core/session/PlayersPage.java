package arcade.core.session;

import arcade.api.Color;
import arcade.core.screens.Dialog;
import arcade.core.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The choice of who plays. The cursor starts on whoever played before, so that handing over takes one more press. */
final class PlayersPage extends ListPage {
    private static final String PREVIOUS = "previous-player";

    PlayersPage(Session session) {
        super(session);
    }

    @Override
    Dialog dialog() {
        String current = session.profile().name();
        String previous = session.host.uiState().recall(PREVIOUS).orElse("");
        List<String> names = new ArrayList<>(session.host.players().names());
        names.remove(current);
        if (names.remove(previous)) {
            names.add(0, previous);
        }
        List<Dialog.Item> items = new ArrayList<>();
        for (String name : names) {
            items.add(Dialog.Item.action(name, "", () -> handOver(name)));
        }
        items.add(Dialog.Item.action("New player", "…", () -> session.pages.open(askForName(session, this::handOver))));
        List<Dialog.Note> notes = List.of(new Dialog.Note("Now playing: " + current, Color.YELLOW));
        return new Dialog("PLAYERS", Color.CYAN, 40, notes, items, "Esc back");
    }

    /** Returns a page that adds a player, and then hands on their name. */
    static Page askForName(Session session, Consumer<String> added) {
        return new NamePage(
                session,
                "YOUR NAME",
                "",
                Settings.MAX_NAME_LENGTH,
                name -> added.accept(session.host.players().add(name)));
    }

    private void handOver(String name) {
        session.host.uiState().remember(PREVIOUS, session.profile().name());
        session.setPlayer(name);
        back();
    }
}
