package arcade.core.settings;

import arcade.api.Key;
import arcade.api.PadButton;
import arcade.core.input.Hotkey;
import arcade.core.input.Labels;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How the file spells keys and buttons. It also reads what the screens show, in any letter case and spacing. */
final class KeyNames {
    private KeyNames() {}

    /** Returns a name such as "PageUp" or "7". */
    static String of(Enum<?> constant) {
        StringBuilder name = new StringBuilder();
        for (String word : constant.name().replace("DIGIT_", "").split("_", -1)) {
            name.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return name.toString();
    }

    static String of(Hotkey hotkey) {
        return hotkey.prefix().concat(of(hotkey.key()));
    }

    static <E extends Enum<E>> @Nullable E constant(E[] constants, String name) {
        String wanted = squeezed(name);
        for (E constant : constants) {
            if (squeezed(constant.name()).equals(wanted)) {
                return constant;
            }
        }
        return null;
    }

    static Key key(String name) {
        String spelled = squeezed(name).replace("ctrl", "control").replace("return", "enter");
        Key named = constant(Key.values(), spelled);
        if (named != null) {
            return named;
        }
        for (Key key : Key.values()) {
            if (squeezed(Labels.of(key)).equals(squeezed(name))) {
                return key;
            }
        }
        throw new IllegalArgumentException(
                "there is no key \"" + name + "\"; keys have names like Z, 7, Space, Left, F2 and Keypad0");
    }

    static Hotkey hotkey(String name) {
        String rest = name.strip();
        boolean shift = false;
        boolean control = false;
        boolean alt = false;
        while (true) {
            int joint = rest.replace('+', '-').indexOf('-');
            switch (joint < 0 ? "" : squeezed(rest.substring(0, joint))) {
                case "shift" -> shift = true;
                case "ctrl", "control" -> control = true;
                case "alt" -> alt = true;
                default -> {
                    return new Hotkey(key(rest), shift, control, alt);
                }
            }
            rest = rest.substring(joint + 1);
        }
    }

    static PadButton padButton(String name) {
        for (PadButton button : PadButton.values()) {
            if (squeezed(button.name()).equals(squeezed(name))
                    || Labels.of(button).equalsIgnoreCase(name.strip())) {
                return button;
            }
        }
        throw new IllegalArgumentException(
                "there is no pad button \"" + name + "\"; they have names like South, West, Up and LeftShoulder");
    }

    /** Drops case, spaces and word separators. A final "-" is the name of a key. */
    private static String squeezed(String name) {
        String bare = name.replace("_", "").replace(" ", "").toLowerCase(Locale.ROOT);
        return bare.endsWith("-") ? bare : bare.replace("-", "");
    }
}
