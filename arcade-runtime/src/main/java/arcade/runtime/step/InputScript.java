package arcade.runtime.step;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The input file that people write: a line per change, {@code FRAME down|up BUTTON [PLAYER]}, and # for comments. */
public final class InputScript {
    private static final int FRAME_SHIFT = Integer.SIZE + Byte.SIZE;

    private InputScript() {}

    /**
     * Reads a script, whose lines may come in any order of frames. A button that goes down again is released first, and
     * one that goes up without being down is ignored, so that every press has one release.
     *
     * @throws IllegalArgumentException naming the line and the cause
     */
    public static InputLog parse(String script) {
        return parse(script.lines());
    }

    /** Does the same, a line at a time. */
    public static InputLog parse(Stream<String> lines) {
        LongStream.Builder changes = LongStream.builder();
        int number = 0;
        for (Iterator<String> rest = lines.iterator(); rest.hasNext(); ) {
            String line = rest.next().replace("\uFEFF", "").replace('\u00A0', ' ');
            number++;
            int comment = line.indexOf('#');
            StringTokenizer words = new StringTokenizer(comment < 0 ? line : line.substring(0, comment));
            try {
                if (words.hasMoreTokens()) {
                    changes.add(change(words, number));
                }
            } catch (IllegalArgumentException e) {
                String cause = line.indexOf(0) < 0 ? e.getMessage() : "this is not UTF-8 text; save it as UTF-8";
                throw new IllegalArgumentException("line " + number + ": " + cause, e);
            }
        }
        long[] sorted = changes.build().toArray();
        Arrays.sort(sorted);
        return balanced(sorted);
    }

    /** Packs a line into a number that sorts by frame and then by line: the frame, the line and the event. */
    private static long change(StringTokenizer words, int line) {
        if (words.countTokens() < 3 || words.countTokens() > 4) {
            throw new IllegalArgumentException("expected FRAME down|up BUTTON [PLAYER], such as \"30 down LEFT\"");
        }
        long frame = number(words.nextToken(), "frame", 0, Ticks.MAX_STEPS);
        String verb = words.nextToken();
        Action action = switch (verb.toLowerCase(Locale.ROOT)) {
            case "down" -> Action.PRESS;
            case "up" -> Action.RELEASE;
            default -> throw new IllegalArgumentException("expected down or up, not \"" + verb + "\"");
        };
        Button button = button(words.nextToken());
        long player = words.hasMoreTokens() ? number(words.nextToken(), "player", 1, Event.MAX_PLAYERS) : 1;
        return frame << FRAME_SHIFT | (long) line << Byte.SIZE | ButtonEvents.number(button, action, (int) player);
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

    private static Button button(String word) {
        for (Button button : Button.values()) {
            if (button.name().equalsIgnoreCase(word)) {
                return button;
            }
        }
        throw new IllegalArgumentException("\"" + word + "\" is not one of " + Arrays.toString(Button.values()));
    }

    private static InputLog balanced(long[] changes) {
        InputLog log = new InputLog();
        log.reserve(changes.length);
        Held held = new Held();
        for (long change : changes) {
            ButtonEvent event = ButtonEvents.numbered((int) change & 0xFF);
            if (held.has(event.button(), event.player())) {
                log.add(change >> FRAME_SHIFT, ButtonEvents.of(event.button(), Action.RELEASE, event.player()));
            }
            if (event.action() == Action.PRESS) {
                log.add(change >> FRAME_SHIFT, event);
            }
            held.accept(event);
        }
        return log;
    }

    /** Writes a log's button presses and releases as a script. */
    public static String format(InputLog log) {
        StringBuilder script = new StringBuilder();
        for (InputLog.Entry entry : log.entries()) {
            if (entry.event() instanceof ButtonEvent event && event.action() != Action.REPEAT) {
                script.append(entry.step())
                        .append(event.action() == Action.PRESS ? " down " : " up ")
                        .append(event.button())
                        .append(event.player() == 1 ? "" : " " + event.player())
                        .append('\n');
            }
        }
        return script.toString();
    }
}
