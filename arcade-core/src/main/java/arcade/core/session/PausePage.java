package arcade.core.session;

import arcade.api.Color;
import arcade.core.input.Command;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Seat;
import arcade.core.screens.Dialog;
import arcade.core.session.Permissions.Permission;
import java.util.ArrayList;
import java.util.List;

/** The pause menu. It holds the action of every hotkey that the session may use. */
final class PausePage extends ListPage {
    private final PlayPage play;
    private final Seat seat;

    PausePage(Session session, PlayPage play, Seat seat) {
        super(session);
        this.play = play;
        this.seat = seat;
    }

    @Override
    Dialog dialog() {
        InstalledPlugin game = play.game().game();
        List<Dialog.Item> items = new ArrayList<>();
        items.add(Dialog.Item.action("Resume", "Esc", play::resume));
        if (seat.leads()) {
            items.addAll(HotkeyItems.of(session, "Restart", Command.RESTART));
        }
        items.addAll(play.rewindItem());
        items.addAll(play.modeItem());
        items.addAll(HotkeyItems.of(session, "Next game", Command.NEXT_GAME));
        items.addAll(HotkeyItems.of(session, "Previous game", Command.PREVIOUS_GAME));
        items.addAll(HotkeyItems.tools(session));
        if (seat.leads()) {
            items.add(Dialog.Item.action("End the run", "", () -> {
                seat.run().end(seat);
                session.toMenu();
            }));
        }
        if (session.can(Permission.OWN_SESSION)) {
            String suspends = seat.leads() && game.installed() ? "suspends" : "";
            items.add(Dialog.Item.action("Quit", suspends, session.pages::closeAll));
            items.add(Dialog.Item.action("Menu", suspends, session::toMenu));
        }
        return new Dialog("PAUSED", Color.CYAN, 40, List.of(), items, game.name());
    }

    @Override
    void back() {
        play.resume();
    }
}
