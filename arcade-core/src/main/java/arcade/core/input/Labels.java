package arcade.core.input;

import arcade.api.Key;
import arcade.api.PadButton;
import java.util.Locale;

/** Short names of keys and pad buttons, for screens. */
public final class Labels {
    private Labels() {}

    /** Returns a name such as "Space", "Z" or "←". */
    public static String of(Key key) {
        return switch (key) {
            case UP -> "↑";
            case DOWN -> "↓";
            case LEFT -> "←";
            case RIGHT -> "→";
            case ESCAPE -> "Esc";
            case INSERT -> "Ins";
            case DELETE -> "Del";
            case PAGE_UP -> "PgUp";
            case PAGE_DOWN -> "PgDn";
            case MINUS -> "-";
            case EQUALS -> "=";
            case LEFT_BRACKET -> "[";
            case RIGHT_BRACKET -> "]";
            case BACKSLASH -> "\\";
            case SEMICOLON -> ";";
            case APOSTROPHE -> "'";
            case GRAVE -> "`";
            case COMMA -> ",";
            case PERIOD -> ".";
            case SLASH -> "/";
            case LEFT_SHIFT -> "LShift";
            case RIGHT_SHIFT -> "RShift";
            case LEFT_CONTROL -> "LCtrl";
            case RIGHT_CONTROL -> "RCtrl";
            case LEFT_ALT -> "LAlt";
            case RIGHT_ALT -> "RAlt";
            case KEYPAD_ENTER -> "Num Enter";
            case KEYPAD_PLUS -> "Num +";
            case KEYPAD_MINUS -> "Num -";
            case KEYPAD_TIMES -> "Num *";
            case KEYPAD_DIVIDE -> "Num /";
            case KEYPAD_PERIOD -> "Num .";
            default -> capitalised(key.name().replace("DIGIT_", "").replace("KEYPAD_", "NUM "));
        };
    }

    /** Returns a name such as "South", "L1" or "←". */
    public static String of(PadButton button) {
        return switch (button) {
            case UP -> of(Key.UP);
            case DOWN -> of(Key.DOWN);
            case LEFT -> of(Key.LEFT);
            case RIGHT -> of(Key.RIGHT);
            case LEFT_SHOULDER -> "L1";
            case RIGHT_SHOULDER -> "R1";
            case LEFT_TRIGGER -> "L2";
            case RIGHT_TRIGGER -> "R2";
            case LEFT_STICK -> "L3";
            case RIGHT_STICK -> "R3";
            default -> capitalised(button.name());
        };
    }

    private static String capitalised(String name) {
        return name.substring(0, 1).concat(name.substring(1).toLowerCase(Locale.ROOT));
    }
}
