package arcade.core.session;

import arcade.api.Option;
import arcade.core.input.Command;
import arcade.core.screens.Dialog;
import arcade.core.session.Permissions.Permission;
import java.util.ArrayList;
import java.util.List;

/** The lines of a dialog that stand for hotkeys, for pads and for keyboards without those keys. */
public final class HotkeyItems {
    private HotkeyItems() {}

    /** Returns the line for a command, or none if the session may not use it. */
    public static List<Dialog.Item> of(Session session, String label, Command command) {
        return session.allows(command)
                ? List.of(Dialog.Item.action(label, session.prompts().of(command), () -> session.carryOut(command)))
                : List.of();
    }

    /** Returns what every pause menu offers: displays and captures. */
    public static List<Dialog.Item> tools(Session session) {
        List<Dialog.Item> items = new ArrayList<>(of(session, "Next display", Command.NEXT_DISPLAY));
        // With two displays, it would be the same as the next.
        if (session.displays.others(false).size() > 1
                && !session.displays.current().header().listens()) {
            items.addAll(of(session, "Previous display", Command.PREVIOUS_DISPLAY));
        }
        if (session.displays.current().header().options().contains(Option.FULLSCREEN)) {
            items.addAll(of(session, "Fullscreen", Command.FULLSCREEN));
        }
        items.addAll(of(session, "Screenshot", Command.SCREENSHOT));
        items.addAll(of(session, "GIF of the last 10 s", Command.GIF));
        return items;
    }

    /** Returns the way to the settings, if the session may change them. */
    public static List<Dialog.Item> settings(Session session) {
        return session.can(Permission.PERSONALIZE)
                ? List.of(Dialog.Item.action("Settings", "…", () -> session.pages.open(SettingsPages.main(session))))
                : List.of();
    }
}
