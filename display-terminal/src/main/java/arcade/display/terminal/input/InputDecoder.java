package arcade.display.terminal.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Event;
import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a terminal's bytes into characters and sequences, however they are split between reads. It touches no terminal
 * and no clock, and holds a bounded number of bytes.
 */
public final class InputDecoder {
    /** How long an escape waits for the rest of a sequence before it is the Escape key. */
    static final long ESCAPE_MILLIS = 25;

    /** How long a begun sequence waits for its end before it is dropped. */
    static final long SEQUENCE_MILLIS = 1000;

    private static final int ESC = 0x1B;
    private static final int BELL = 0x07;
    private static final int CTRL_C = 0x03;
    private static final int MAX_BYTES = 4096;
    private static final String PASTE_END = "\033[201~";

    private enum State {
        GROUND,
        CHARACTER,
        ESCAPE,
        SEQUENCE,
        STRING,
        STRING_ESCAPE,
        PASTE
    }

    private final List<TerminalInput> decoded = new ArrayList<>();
    private final KeyDecoder keyboard = new KeyDecoder(decoded);
    private final byte[] held = new byte[MAX_BYTES];
    private State state = State.GROUND;
    private int length;
    private int missing;
    private int pasteEndMatched;
    private boolean alt;
    private long since;

    /** Returns what these bytes complete. Call it with none as well, so that a lone escape becomes a key. */
    public List<TerminalInput> decode(byte[] bytes, int count, long nowMillis) {
        for (int i = 0; i < count; i++) {
            if (state == State.GROUND || state == State.PASTE || bytes[i] == ESC) {
                since = nowMillis;
            }
            accept(bytes[i] & 0xFF);
        }
        if (state == State.ESCAPE && nowMillis - since >= ESCAPE_MILLIS) {
            keyboard.character(ESC, false);
            state = State.GROUND;
        } else if (nowMillis - since >= SEQUENCE_MILLIS) {
            state = State.GROUND;
        }
        List<TerminalInput> result = List.copyOf(decoded);
        decoded.clear();
        return result;
    }

    private void accept(int b) {
        switch (state) {
            case GROUND -> begin(b, false);
            case CHARACTER -> continueCharacter(b);
            case ESCAPE -> continueEscape(b);
            case SEQUENCE -> continueSequence(b);
            case STRING -> continueString(b);
            case STRING_ESCAPE -> endString(b);
            case PASTE -> continuePaste(b);
        }
    }

    private void begin(int b, boolean withAlt) {
        state = State.GROUND;
        length = 0;
        if (b == ESC) {
            state = State.ESCAPE;
        } else if (b < 0x80) {
            keyboard.character(b, withAlt);
        } else if (b >= 0xC2 && b <= 0xF4) {
            state = State.CHARACTER;
            missing = b >= 0xF0 ? 3 : b >= 0xE0 ? 2 : 1;
            alt = withAlt;
            hold(b);
        }
    }

    private void continueCharacter(int b) {
        if ((b & 0xC0) != 0x80) {
            begin(b, false);
            return;
        }
        hold(b);
        if (--missing == 0) {
            state = State.GROUND;
            keyboard.character(new String(held, 0, length, UTF_8).codePointAt(0), alt);
        }
    }

    private void continueEscape(int b) {
        length = 0;
        switch (b) {
            case ESC -> keyboard.character(ESC, false);
            case '[', 'O' -> {
                state = State.SEQUENCE;
                hold(b);
            }
            case 'P', '_', ']' -> {
                state = State.STRING;
                hold(b);
            }
            default -> begin(b, true);
        }
    }

    private void continueSequence(int b) {
        if (b < 0x20 || b > 0x7E) {
            begin(b, false);
            return;
        }
        hold(b);
        boolean consoleFunctionKey = b == '[' && length == 2;
        if (b >= 0x40 && !consoleFunctionKey) {
            state = State.GROUND;
            if (length < MAX_BYTES) {
                dispatch(new String(held, 0, length, ISO_8859_1));
            }
        }
    }

    private void dispatch(String sequence) {
        char last = sequence.charAt(sequence.length() - 1);
        if (sequence.equals("[200~")) {
            state = State.PASTE;
            length = 0;
            pasteEndMatched = 0;
        } else if (sequence.equals("[I") || sequence.equals("[O")) {
            decoded.add(new TerminalInput.Played(Event.focus(last == 'I')));
        } else if (sequence.startsWith("[<")) {
            Mouse.report(sequence, decoded);
        } else if (sequence.startsWith("[?") || (sequence.charAt(0) == '[' && (last == 'n' || last == 't'))) {
            decoded.add(new TerminalInput.Answer(sequence));
        } else {
            keyboard.sequence(sequence);
        }
    }

    private void continueString(int b) {
        if (b == ESC) {
            state = State.STRING_ESCAPE;
        } else if (b == BELL) {
            endString('\\');
        } else if (b == CTRL_C) {
            begin(b, false);
        } else {
            hold(b);
        }
    }

    private void endString(int b) {
        if (b == '\\') {
            state = State.GROUND;
            decoded.add(new TerminalInput.Answer(new String(held, 0, length, ISO_8859_1)));
        } else {
            state = State.ESCAPE;
            continueEscape(b);
        }
    }

    private void continuePaste(int b) {
        if (b == PASTE_END.charAt(pasteEndMatched)) {
            if (++pasteEndMatched == PASTE_END.length()) {
                state = State.GROUND;
                keyboard.text(new String(held, 0, length, UTF_8));
            }
            return;
        }
        for (int i = 0; i < pasteEndMatched; i++) {
            hold(PASTE_END.charAt(i));
        }
        pasteEndMatched = b == ESC ? 1 : 0;
        if (b != ESC) {
            hold(b);
        }
    }

    private void hold(int b) {
        if (length < MAX_BYTES) {
            held[length++] = (byte) b;
        }
    }
}
