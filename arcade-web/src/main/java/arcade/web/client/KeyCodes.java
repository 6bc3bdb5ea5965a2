package arcade.web.client;

import arcade.api.Key;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The keys that the values of a browser's {@code KeyboardEvent.code} stand for. */
final class KeyCodes {
    private static final Map<String, Key> KEYS = table();

    private KeyCodes() {}

    static Optional<Key> keyOf(String code) {
        return Optional.ofNullable(KEYS.get(code.toUpperCase(Locale.ROOT)));
    }

    private static Map<String, Key> table() {
        Map<String, Key> keys = new HashMap<>();
        for (Key key : Key.values()) {
            keys.put(codeOf(key).replace("_", ""), key);
        }
        return keys;
    }

    private static String codeOf(Key key) {
        String name = key.name();
        return switch (key) {
            case UP, DOWN, LEFT, RIGHT -> "ARROW" + name;
            case EQUALS -> "EQUAL";
            case APOSTROPHE -> "QUOTE";
            case GRAVE -> "BACKQUOTE";
            case KEYPAD_PLUS -> "NUMPADADD";
            case KEYPAD_MINUS -> "NUMPADSUBTRACT";
            case KEYPAD_TIMES -> "NUMPADMULTIPLY";
            case KEYPAD_PERIOD -> "NUMPADDECIMAL";
            default -> {
                if (name.startsWith("LEFT_") || name.startsWith("RIGHT_")) {
                    yield name.substring(name.indexOf('_')) + name.substring(0, name.indexOf('_'));
                }
                yield name.length() == 1 ? "KEY" + name : name.replace("KEYPAD", "NUMPAD");
            }
        };
    }
}
