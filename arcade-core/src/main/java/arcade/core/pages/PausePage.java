package arcade.core.pages;

import arcade.api.Color;
import arcade.core.input.Command;
import arcade.core.screens.Dialog;
import java.util.ArrayList;
import java.util.List;

/** The pause menu. It holds every hotkey's action. */
final class PausePage extends ListPage {
    private final PlayPage play;

    PausePage(Cabinet cabinet, PlayPage play) {
        super(cabinet);
        this.play = play;
    }

    @Override
    Dialog dialog() {
        boolean kiosk = cabinet.options.kiosk();
        List<Dialog.Item> items = new ArrayList<>();
        items.add(Dialog.Item.action("Resume", "Esc", play::resume));
        items.add(HotkeyItems.of(cabinet, "Restart", Command.RESTART));
        if (!kiosk) {
            items.add(play.rewindItem());
        }
        items.add(HotkeyItems.of(cabinet, "Next game", Command.NEXT_GAME));
        items.add(HotkeyItems.of(cabinet, "Previous game", Command.PREVIOUS_GAME));
        if (!kiosk) {
            items.addAll(HotkeyItems.tools(cabinet));
        }
        items.add(Dialog.Item.action("End the run", "", play::end));
        if (!kiosk) {
            String suspends = play.heard().game().installed() ? "suspends" : "";
            items.add(Dialog.Item.action("Quit", suspends, cabinet::quit));
            items.add(Dialog.Item.action("Menu", suspends, cabinet::toMenu));
        }
        return new Dialog(
                "PAUSED", Color.CYAN, 40, List.of(), items, play.heard().game().name());
    }

    @Override
    void back() {
        play.resume();
    }
}
