package arcade.core.widgets;

import arcade.api.Button;
import arcade.core.input.Bindings;
import arcade.core.input.Command;
import arcade.core.input.Controls;
import arcade.core.screens.Dialog;
import java.util.ArrayList;
import java.util.List;

/** Names buttons as the device in use has them. */
public record Prompts(Bindings bindings, boolean pad, boolean touch) {
    private static final String ESCAPE = "Esc";

    /** Returns those for the device that was used last. A touch screen counts as a pad too. */
    public static Prompts of(Bindings bindings, Controls controls) {
        return new Prompts(bindings, controls.padUsedLast() || controls.touchUsedLast(), controls.touchUsedLast());
    }

    public String of(Button button) {
        if (touch) {
            return TouchButtons.menuLabel(button);
        }
        return pad ? bindings.padLabel(button) : bindings.label(1, button);
    }

    /** Returns a command's hotkey, or an empty text on a pad. */
    public String of(Command command) {
        return pad ? "" : bindings.label(command);
    }

    /** Returns what leaves a screen. */
    public String back() {
        return pad ? of(Button.B) : ESCAPE;
    }

    /** Returns a dialog in which Esc, in the hint or as an item's hotkey, is what leaves it on this device. */
    public Dialog adapt(Dialog dialog) {
        if (!pad) {
            return dialog;
        }
        List<Dialog.Item> items = new ArrayList<>();
        for (Dialog.Item item : dialog.items()) {
            items.add(
                    item.value().equals(ESCAPE)
                            ? new Dialog.Item(item.label(), back(), item.adjustable(), item.act())
                            : item);
        }
        return new Dialog(
                dialog.title(),
                dialog.accent(),
                dialog.width(),
                dialog.notes(),
                items,
                dialog.hint().replace(ESCAPE + " ", back() + " "));
    }
}
