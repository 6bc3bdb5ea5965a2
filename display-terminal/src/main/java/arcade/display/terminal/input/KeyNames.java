package arcade.display.terminal.input;

import arcade.api.Key;
import com.googlecode.lanterna.input.CharacterPattern;
import com.googlecode.lanterna.input.EscapeSequenceCharacterPattern;
import com.googlecode.lanterna.input.KeyType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the key behind a character, a sequence or a code of the kitty keyboard protocol. */
final class KeyNames {
    private static final Key[] KEYS = Key.values();
    private static final CharacterPattern SEQUENCES = new EscapeSequenceCharacterPattern();

    // A US layout, in the order of Key from DIGIT_0 and from MINUS.
    private static final String SHIFTED_DIGITS = ")!@#$%^&*(";
    private static final String PUNCTUATION = "-=[]\\;'`,./";
    private static final String SHIFTED_PUNCTUATION = "_+{}|:\"~<>?";

    // Layouts without Latin letters: each lists its letters in the order of PLACES, with a space for any other key.
    private static final String PLACES = "qwertyuiop[]asdfghjkl;'zxcvbnm,./`\\";
    private static final String LAYOUTS = "йцукенгшщзхъфывапролджэячсмитьбю ё " // Russian
            + "        ў  ї і        є           ґ" // What Ukrainian and Belarusian add
            + " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ     " // Greek
            + "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ   " // Hebrew
            + "ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوزظذ "; // Arabic

    private static final int KITTY_KEYPAD_0 = 57399;

    private KeyNames() {}

    static boolean isShifted(int c) {
        return Character.isUpperCase(c) || SHIFTED_DIGITS.indexOf(c) >= 0 || SHIFTED_PUNCTUATION.indexOf(c) >= 0;
    }

    static @Nullable Key ofCharacter(int c) {
        if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) {
            return after(Key.A, Character.toLowerCase(c) - 'a');
        }
        int digit = c >= '0' && c <= '9' ? c - '0' : SHIFTED_DIGITS.indexOf(c);
        if (digit >= 0) {
            return after(Key.DIGIT_0, digit);
        }
        int mark = Math.max(PUNCTUATION.indexOf(c), SHIFTED_PUNCTUATION.indexOf(c));
        if (mark >= 0) {
            return after(Key.MINUS, mark);
        }
        return switch (c) {
            case ' ' -> Key.SPACE;
            case '\r', '\n' -> Key.ENTER;
            case '\t' -> Key.TAB;
            case '\b', 0x7F -> Key.BACKSPACE;
            case 0x1B -> Key.ESCAPE;
            default -> ofOtherAlphabet(c);
        };
    }

    private static @Nullable Key ofOtherAlphabet(int c) {
        int at = LAYOUTS.indexOf(Character.toLowerCase(c));
        return at < 0 ? null : ofCharacter(PLACES.charAt(at % PLACES.length()));
    }

    static @Nullable Key ofKittyCode(int code) {
        if (code >= KITTY_KEYPAD_0 && code <= KITTY_KEYPAD_0 + 9) {
            return after(Key.KEYPAD_0, code - KITTY_KEYPAD_0);
        }
        return switch (code) {
            case 57409, 57426 -> Key.KEYPAD_PERIOD;
            case 57410 -> Key.KEYPAD_DIVIDE;
            case 57411 -> Key.KEYPAD_TIMES;
            case 57412 -> Key.KEYPAD_MINUS;
            case 57413 -> Key.KEYPAD_PLUS;
            case 57414 -> Key.KEYPAD_ENTER;
            // The same keys without Num Lock.
            case 57417 -> Key.KEYPAD_4;
            case 57418 -> Key.KEYPAD_6;
            case 57419 -> Key.KEYPAD_8;
            case 57420 -> Key.KEYPAD_2;
            case 57421 -> Key.KEYPAD_9;
            case 57422 -> Key.KEYPAD_3;
            case 57423 -> Key.KEYPAD_7;
            case 57424 -> Key.KEYPAD_1;
            case 57425 -> Key.KEYPAD_0;
            case 57427 -> Key.KEYPAD_5;
            case 57441 -> Key.LEFT_SHIFT;
            case 57442 -> Key.LEFT_CONTROL;
            case 57443 -> Key.LEFT_ALT;
            case 57447 -> Key.RIGHT_SHIFT;
            case 57448 -> Key.RIGHT_CONTROL;
            case 57449 -> Key.RIGHT_ALT;
            default -> ofCharacter(code);
        };
    }

    /** Asks Lanterna, which knows each terminal's sequences, but not the event types that kitty adds to them. */
    static @Nullable Key ofSequence(String sequence) {
        char last = sequence.charAt(sequence.length() - 1);
        if (sequence.startsWith("[[")) {
            // The Linux console's first five function keys.
            return last >= 'A' && last <= 'E' ? after(Key.F1, last - 'A') : null;
        }
        int number = Parameters.get(sequence, 0, 0, 1);
        if (last != '~' && number != 1) {
            return null;
        }
        List<Character> bare = new ArrayList<>(List.of('\033', '['));
        String digits = last == '~' ? Integer.toString(number) : "";
        for (int i = 0; i < digits.length(); i++) {
            bare.add(digits.charAt(i));
        }
        bare.add(last);
        CharacterPattern.Matching match = SEQUENCES.match(bare);
        return match == null || match.fullMatch == null ? null : of(match.fullMatch.getKeyType());
    }

    private static @Nullable Key of(KeyType type) {
        return switch (type) {
            case ArrowUp -> Key.UP;
            case ArrowDown -> Key.DOWN;
            case ArrowLeft -> Key.LEFT;
            case ArrowRight -> Key.RIGHT;
            case Insert -> Key.INSERT;
            case Delete -> Key.DELETE;
            case Home -> Key.HOME;
            case End -> Key.END;
            case PageUp -> Key.PAGE_UP;
            case PageDown -> Key.PAGE_DOWN;
            case F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12 -> Key.valueOf(type.name());
            default -> null;
        };
    }

    @SuppressWarnings("EnumOrdinal") // Key lists its letters, digits, punctuation and function keys in runs.
    private static Key after(Key first, int steps) {
        return KEYS[first.ordinal() + steps];
    }
}
