package arcade.core.settings;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the plainest spellings of TOML, which are the ones that the cabinet writes, so that a usual file is read before
 * the first frame without starting the library, which would take 25 ms. Each method returns null for anything else.
 */
final class PlainToml {
    private static final String DIGITS = "0123456789";
    private static final String BARE = DIGITS + "abcdefghijklmnopqrstuvwxyz_-";

    private PlainToml() {}

    /** Reads a dotted key of bare lower-case parts. */
    static @Nullable List<String> key(String source) {
        String bare = source.endsWith(" ") ? source.substring(0, source.length() - 1) : source;
        List<String> parts = List.of(bare.split("\\.", -1));
        for (String part : parts) {
            if (!madeOf(BARE, part)) {
                return null;
            }
        }
        return parts;
    }

    /** Reads a small number, a string without escapes, or a list of such strings on one line. */
    static @Nullable Object value(String source) {
        if (madeOf(DIGITS, source)) {
            return source.length() < 10 && (source.length() == 1 || !source.startsWith("0"))
                    ? Integer.valueOf(source)
                    : null;
        }
        if (!source.startsWith("[") || !source.endsWith("]")) {
            return string(source);
        }
        List<String> items = new ArrayList<>();
        if (source.length() > 2) {
            for (String item : source.substring(1, source.length() - 1).split(",", -1)) {
                String text = string(item.startsWith(" ") ? item.substring(1) : item);
                if (text == null) {
                    return null;
                }
                items.add(text);
            }
        }
        return items;
    }

    private static @Nullable String string(String source) {
        if (source.length() < 2 || !source.startsWith("\"") || source.indexOf('"', 1) != source.length() - 1) {
            return null;
        }
        String text = source.substring(1, source.length() - 1);
        return text.indexOf('\\') < 0 && Settings.printable(text).equals(text) ? text : null;
    }

    private static boolean madeOf(String alphabet, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (alphabet.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return !text.isEmpty();
    }
}
