package arcade.core.pages;

import arcade.api.Option;
import arcade.core.input.Command;
import arcade.core.screens.Dialog;
import java.util.ArrayList;
import java.util.List;

/** The lines of a dialog that stand for hotkeys, for pads and for keyboards without those keys. */
final class HotkeyItems {
    private HotkeyItems() {}

    static Dialog.Item of(Cabinet cabinet, String label, Command command) {
        return Dialog.Item.action(label, cabinet.bindings().label(command), () -> cabinet.carryOut(command));
    }

    /** Returns what every pause menu offers outside a kiosk: displays, captures, and the way to the settings. */
    static List<Dialog.Item> tools(Cabinet cabinet) {
        List<Dialog.Item> items = new ArrayList<>();
        items.add(of(cabinet, "Next display", Command.NEXT_DISPLAY));
        // With two displays, it would be the same as the next.
        if (cabinet.catalog.listing().displays().size() > 2) {
            items.add(of(cabinet, "Previous display", Command.PREVIOUS_DISPLAY));
        }
        if (cabinet.displays.current().header().options().contains(Option.FULLSCREEN)) {
            items.add(of(cabinet, "Fullscreen", Command.FULLSCREEN));
        }
        items.add(of(cabinet, "Screenshot", Command.SCREENSHOT));
        items.add(of(cabinet, "GIF of the last 10 s", Command.GIF));
        items.add(Dialog.Item.action("Settings", "", () -> cabinet.stage.open(SettingsPages.main(cabinet))));
        return items;
    }
}
