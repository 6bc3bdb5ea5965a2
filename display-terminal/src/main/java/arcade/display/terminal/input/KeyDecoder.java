package arcade.display.terminal.input;

import arcade.api.Action;
import arcade.api.Event;
import arcade.api.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns whole characters and key sequences, classic or of the kitty keyboard protocol, into events. */
final class KeyDecoder {
    private static final int SHIFT = 1;
    private static final int ALT = 2;
    private static final int CONTROL = 4;
    private static final int SUPER = 8;
    private static final int REPLACEMENT = 0xFFFD;

    private final List<TerminalInput> decoded;

    KeyDecoder(List<TerminalInput> decoded) {
        this.decoded = decoded;
    }

    /** Reports a character that arrived as itself, where a control character stands for Ctrl and a letter. */
    void character(int c, boolean alt) {
        int modifiers = alt ? ALT : 0;
        Key key = KeyNames.ofCharacter(c);
        if (key == null && c < ' ') {
            key(KeyNames.ofCharacter(c == 0 ? ' ' : c + '@'), Action.PRESS, modifiers | CONTROL);
            return;
        }
        key(key, Action.PRESS, modifiers | (KeyNames.isShifted(c) ? SHIFT : 0));
        if (!alt) {
            text(Character.toString(c));
        }
    }

    /** Reports a sequence, given without its escape. One that names no key is dropped. */
    void sequence(String sequence) {
        int modifiers = Math.max(0, Parameters.get(sequence, 1, 0, 1) - 1);
        Action action = switch (Parameters.get(sequence, 1, 1, 1)) {
            case 2 -> Action.REPEAT;
            case 3 -> Action.RELEASE;
            default -> Action.PRESS;
        };
        if (sequence.startsWith("[") && sequence.endsWith("u")) {
            kittyKey(sequence, action, modifiers);
        } else if (sequence.equals("[Z")) {
            key(Key.TAB, action, SHIFT);
        } else {
            key(KeyNames.ofSequence(sequence), action, modifiers);
        }
    }

    /** Reports the printable part of some text. */
    void text(String text) {
        StringBuilder printable = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!Character.isISOControl(c) && c != REPLACEMENT) {
                printable.append(c);
            }
        }
        if (!printable.isEmpty()) {
            decoded.add(new TerminalInput.Played(Event.text(printable.toString())));
        }
    }

    private void kittyKey(String sequence, Action action, int modifiers) {
        int code = Parameters.get(sequence, 0, 0, 0);
        int position = Parameters.get(sequence, 0, 2, code);
        // Ctrl-C and Ctrl-Z go by the letter on the key, wherever the layout puts it.
        boolean byLetter = (modifiers & CONTROL) != 0 && code >= 'a' && code <= 'z';
        key(KeyNames.ofKittyCode(byLetter ? code : position), action, modifiers);
        if (action == Action.RELEASE || (modifiers & (CONTROL | ALT | SUPER)) != 0) {
            return;
        }
        // Not every terminal with this protocol sends the text beside the key.
        int plain = (modifiers & SHIFT) != 0 ? Parameters.get(sequence, 0, 1, Character.toUpperCase(code)) : code;
        StringBuilder typed = new StringBuilder();
        int c = Parameters.get(sequence, 2, 0, plain);
        for (int part = 1; isText(c); part++) {
            typed.appendCodePoint(c);
            c = Parameters.get(sequence, 2, part, -1);
        }
        text(typed.toString());
    }

    private static boolean isText(int c) {
        return Character.isValidCodePoint(c)
                && Character.getType(c) != Character.PRIVATE_USE
                && Character.getType(c) != Character.SURROGATE;
    }

    private void key(@Nullable Key key, Action action, int modifiers) {
        if (key == null) {
            return;
        }
        boolean control = (modifiers & CONTROL) != 0;
        if (control && (key == Key.C || key == Key.Z) && action != Action.RELEASE) {
            if (action == Action.PRESS) {
                decoded.add(key == Key.C ? new TerminalInput.Played(Event.close()) : new TerminalInput.Suspend());
            }
            return;
        }
        decoded.add(new TerminalInput.Played(
                Event.key(key, action).withModifiers((modifiers & SHIFT) != 0, control, (modifiers & ALT) != 0)));
    }
}
