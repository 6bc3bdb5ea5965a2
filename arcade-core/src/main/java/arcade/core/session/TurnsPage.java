package arcade.core.session;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.session.Permissions.Permission;
import arcade.core.store.ScoreTable;
import java.util.ArrayList;
import java.util.List;

/** The choice of who takes turns at a game, and in which mode. */
final class TurnsPage extends ListPage {
    private final InstalledPlugin game;
    private final List<ScoreTable> tables;
    private int mode;
    private int players = 2;

    TurnsPage(Session session, InstalledPlugin game) {
        super(session);
        this.game = game;
        tables = soloTables(game);
    }

    /** Returns the tables of the modes that one plays for a score. */
    static List<ScoreTable> soloTables(InstalledPlugin game) {
        List<ScoreTable> tables = new ArrayList<>();
        for (ScoreTable table : ScoreTable.all(game.header())) {
            if (table.players() == 1) {
                tables.add(table);
            }
        }
        return tables;
    }

    @Override
    Dialog dialog() {
        LocalPlayers localPlayers = session.localPlayers;
        List<Dialog.Item> items = new ArrayList<>();
        items.add(Dialog.Item.action(
                "Start", "", () -> new Turns(session, game, tables.get(mode), localPlayers.first(players)).begin()));
        if (tables.size() > 1) {
            items.add(Dialog.Item.setting(
                    "Mode",
                    Words.describe(game.header(), tables.get(mode).choice()),
                    direction -> mode = Math.floorMod(mode + direction, tables.size())));
        }
        items.add(Dialog.Item.setting(
                "How many",
                Integer.toString(players),
                direction -> players = 2 + Math.floorMod(players - 2 + direction, Event.MAX_PLAYERS - 1)));
        for (int i = 2; i <= players && session.can(Permission.CONFIGURE); i++) {
            int seat = i;
            items.add(new Dialog.Item("Turn " + seat, localPlayers.at(seat).name(), true, direction -> {
                if (direction == 0) {
                    session.pages.open(PlayersPage.askForName(session, name -> localPlayers.seat(seat, name)));
                } else {
                    localPlayers.step(seat, direction);
                }
            }));
        }
        List<Dialog.Note> notes =
                List.of(new Dialog.Note(game.name() + " · " + localPlayers.at(1).name() + " goes first", Color.WHITE));
        String naming = items.get(Math.min(chosen(), items.size() - 1)).label().startsWith("Turn")
                ? session.prompts().of(Button.A) + " new name · "
                : "";
        return new Dialog("TAKE TURNS", Color.CYAN, 48, notes, items, "←→ change · " + naming + "Esc back");
    }
}
