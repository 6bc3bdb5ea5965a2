package arcade.core.pages;

import arcade.api.Color;
import arcade.api.Option;
import arcade.core.input.Command;
import arcade.core.screens.Dialog;
import java.util.ArrayList;
import java.util.List;

/** The pause menu. It holds every hotkey's action, for pads and for keyboards without those keys. */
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
        add(items, "Restart", Command.RESTART);
        if (!kiosk) {
            items.add(play.rewindItem());
        }
        add(items, "Next game", Command.NEXT_GAME);
        add(items, "Previous game", Command.PREVIOUS_GAME);
        add(items, "Next display", Command.NEXT_DISPLAY);
        // With two displays, it would be the same as the next.
        if (cabinet.catalog.listing().displays().size() > 2) {
            add(items, "Previous display", Command.PREVIOUS_DISPLAY);
        }
        if (cabinet.displays.current().header().options().contains(Option.FULLSCREEN)) {
            add(items, "Fullscreen", Command.FULLSCREEN);
        }
        add(items, "Screenshot", Command.SCREENSHOT);
        add(items, "GIF of the last 10 s", Command.GIF);
        if (!kiosk) {
            items.add(Dialog.Item.action("Settings", "", () -> cabinet.stage.open(SettingsPages.main(cabinet))));
        }
        items.add(Dialog.Item.action("End the run", "", play::end));
        if (!kiosk) {
            items.add(Dialog.Item.action("Quit", "suspends", cabinet::quit));
            items.add(Dialog.Item.action("Menu", "suspends", cabinet::toMenu));
        }
        return new Dialog(
                "PAUSED", Color.CYAN, 40, List.of(), items, play.heard().game().name());
    }

    private void add(List<Dialog.Item> items, String label, Command command) {
        if (cabinet.allows(command)) {
            items.add(Dialog.Item.action(label, cabinet.bindings().label(command), () -> cabinet.carryOut(command)));
        }
    }

    @Override
    void back() {
        play.resume();
    }
}
