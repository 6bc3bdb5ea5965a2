package arcade.core.widgets;

import arcade.api.Button;
import arcade.core.input.Bindings;
import arcade.core.input.Command;
import arcade.core.input.InputDevice;
import arcade.core.screens.Dialog;
import java.util.ArrayList;
import java.util.List;

/** Names buttons as the device in use has them. */
public record Prompts(Bindings bindings, InputDevice device) {
    private static final String ESCAPE = "Esc";

    /** Returns those for a player at the same screen. One who has no keys, or sits beside a touch screen, has a pad. */
    public Prompts forPlayer(int player) {
        boolean hasKeys = keyboard() && !bindings.keys(player, Button.A).isEmpty();
        return hasKeys || (touch() && player == 1) ? this : new Prompts(bindings, InputDevice.PAD);
    }

    public boolean keyboard() {
        return device == InputDevice.KEYBOARD;
    }

    public boolean touch() {
        return device == InputDevice.TOUCH;
    }

    /** Names a button in a menu. */
    public String of(Button button) {
        return switch (device) {
            case KEYBOARD -> bindings.label(1, button);
            case PAD -> bindings.padLabel(button);
            case TOUCH -> TouchButtons.menuLabel(button);
        };
    }

    /** Returns what chooses an item or starts a run. */
    public String confirm() {
        return of(keyboard() ? Button.START : Button.A);
    }

    /** Returns what does a screen's second job: Tab on a keyboard. */
    public String secondary() {
        return keyboard() ? "Tab" : of(Button.Y);
    }

    /** Returns a command's hotkey, or an empty text on another device than the keyboard. */
    public String of(Command command) {
        return keyboard() ? bindings.label(command) : "";
    }

    /** Returns what leaves a screen. */
    public String back() {
        return keyboard() ? ESCAPE : of(Button.B);
    }

    /** Returns a dialog in which Esc, in the hint or as an item's hotkey, is what leaves it on this device. */
    public Dialog adapt(Dialog dialog) {
        if (keyboard()) {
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
