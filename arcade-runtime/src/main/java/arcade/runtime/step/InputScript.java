package arcade.runtime.step;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.TextEvent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The input file that people write. A line is {@code FRAME down|up BUTTON [PLAYER]}, {@code FRAME type TEXT} or {@code
 * FRAME key KEY [down|up]}, and # begins a comment.
 */
public final class InputScript {
    private static final int FRAME_SHIFT = Integer.SIZE + Byte.SIZE;
    private static final int MAX_KEYBOARD_LINES = 200_000;

    /** Takes the place of a button event's number for a line whose events are in {@link #keyboard}. */
    private static final int KEYBOARD = 0xFF;

    /** Each line as a number that sorts by frame and then by line: the frame, the line and the event. */
    private final LongStream.Builder changes = LongStream.builder();

    private final Map<Integer, List<Event>> keyboard = new HashMap<>();

    private InputScript() {}

    /**
     * Reads a script, whose lines may come in any order of frames. A button or key that goes down again is released
     * first, and one that goes up without being down is ignored, so that every press has one release.
     *
     * @throws IllegalArgumentException naming the line and the cause
     */
    public static InputLog parse(String script) {
        return parse(script.lines());
    }

    /** Does the same, a line at a time. */
    public static InputLog parse(Stream<String> lines) {
        InputScript script = new InputScript();
        int number = 0;
        for (Iterator<String> rest = lines.iterator(); rest.hasNext(); ) {
            String line = rest.next().replace("\uFEFF", "");
            try {
                script.add(line, ++number);
            } catch (IllegalArgumentException e) {
                String cause = line.indexOf(0) < 0 ? e.getMessage() : ScriptText.NOT_UTF_8;
                throw new IllegalArgumentException("line " + number + ": " + cause, e);
            }
        }
        return script.balanced();
    }

    private void add(String line, int number) {
        int comment = line.indexOf('#');
        StringTokenizer words = new StringTokenizer(comment < 0 ? line : line.substring(0, comment), " \t\f\u00A0");
        if (!words.hasMoreTokens()) {
            return;
        }
        expect(words.countTokens() >= 2);
        long frame = number(words.nextToken(), "frame", 0, Ticks.MAX_STEPS);
        String verb = words.nextToken();
        int event = switch (verb.toLowerCase(Locale.ROOT)) {
            case "down", "up" -> button(action(verb), words);
            case "key" -> keep(number, key(words));
            case "type" ->
                keep(number, List.of(Event.text(ScriptText.read(line.substring(line.indexOf(verb) + verb.length())))));
            default -> throw new IllegalArgumentException("expected down, up, type or key, not \"" + verb + "\"");
        };
        changes.add(frame << FRAME_SHIFT | (long) number << Byte.SIZE | event);
    }

    private static void expect(boolean wellFormed) {
        if (!wellFormed) {
            throw new IllegalArgumentException("expected FRAME down|up BUTTON [PLAYER], FRAME type TEXT or"
                    + " FRAME key KEY [down|up], such as \"30 down LEFT\"");
        }
    }

    private static int button(Action action, StringTokenizer words) {
        expect(words.countTokens() == 1 || words.countTokens() == 2);
        Button button = named(Button.values(), words.nextToken());
        long player = words.hasMoreTokens() ? number(words.nextToken(), "player", 1, Event.MAX_PLAYERS) : 1;
        return ButtonEvents.number(button, action, (int) player);
    }

    private static List<Event> key(StringTokenizer words) {
        expect(words.countTokens() == 1 || words.countTokens() == 2);
        Key key = named(Key.values(), words.nextToken());
        return words.hasMoreTokens()
                ? List.of(Event.key(key, action(words.nextToken())))
                : List.of(Event.key(key, Action.PRESS), Event.key(key, Action.RELEASE));
    }

    private int keep(int line, List<Event> events) {
        if (keyboard.size() == MAX_KEYBOARD_LINES) {
            throw new IllegalArgumentException("this is over the limit of 200,000 lines with type or key");
        }
        keyboard.put(line, events);
        return KEYBOARD;
    }

    private static Action action(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "down" -> Action.PRESS;
            case "up" -> Action.RELEASE;
            default -> throw new IllegalArgumentException("expected down or up, not \"" + word + "\"");
        };
    }

    private static long number(String word, String what, long min, long max) {
        try {
            long value = Long.parseLong(word);
            if (value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException e) {
            // It gets the same message as a number out of range.
        }
        throw new IllegalArgumentException(
                "the " + what + " must be a whole number from " + min + " to " + max + ", not \"" + word + "\"");
    }

    private static <T extends Enum<T>> T named(T[] values, String word) {
        for (T value : values) {
            if (value.name().equalsIgnoreCase(word)) {
                return value;
            }
        }
        throw new IllegalArgumentException("\"" + word + "\" is not one of " + Arrays.toString(values));
    }

    private InputLog balanced() {
        long[] sorted = changes.build().toArray();
        Arrays.sort(sorted);
        InputLog log = new InputLog();
        log.reserve(sorted.length + keyboard.size());
        Held held = new Held();
        for (long change : sorted) {
            int number = (int) change & 0xFF;
            List<Event> events = number == KEYBOARD
                    ? keyboard.getOrDefault((int) (change >> Byte.SIZE), List.of())
                    : List.of(ButtonEvents.numbered(number));
            for (Event event : events) {
                append(event, change >> FRAME_SHIFT, held, log);
            }
        }
        return log;
    }

    private static void append(Event event, long step, Held held, InputLog log) {
        boolean isRelease = false;
        if (event instanceof ButtonEvent button) {
            isRelease = button.action() == Action.RELEASE;
            if (held.has(button.button(), button.player())) {
                log.add(step, ButtonEvents.of(button.button(), Action.RELEASE, button.player()));
            }
        } else if (event instanceof KeyEvent key) {
            isRelease = key.action() == Action.RELEASE;
            if (held.has(key.key())) {
                log.add(step, Event.key(key.key(), Action.RELEASE));
            }
        }
        if (!isRelease) {
            log.add(step, event);
        }
        held.accept(event);
    }

    /** Writes a log's buttons, keys and text as a script. It leaves out the mouse, repeats and modifiers. */
    public static String format(InputLog log) {
        StringBuilder script = new StringBuilder();
        List<InputLog.Entry> entries = log.entries();
        for (int i = 0; i < entries.size(); i++) {
            long step = entries.get(i).step();
            Event event = entries.get(i).event();
            if (event instanceof ButtonEvent button && button.action() != Action.REPEAT) {
                String player = button.player() == 1 ? "" : " " + button.player();
                script.append(step + " " + word(button.action()) + " " + button.button() + player + "\n");
            } else if (event instanceof KeyEvent key && key.action() != Action.REPEAT) {
                boolean isTap = key.action() == Action.PRESS
                        && i + 1 < entries.size()
                        && entries.get(i + 1).step() == step
                        && entries.get(i + 1).event().released(key.key());
                script.append(step + " key " + key.key() + (isTap ? "" : " " + word(key.action())) + "\n");
                i += isTap ? 1 : 0;
            } else if (event instanceof TextEvent text) {
                script.append(step + " type " + ScriptText.write(text.text()) + "\n");
            }
        }
        return script.toString();
    }

    private static String word(Action action) {
        return action == Action.PRESS ? "down" : "up";
    }
}
