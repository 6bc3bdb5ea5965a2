package arcade.runtime.step;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;

/** The input file that people write: a line per change, {@code FRAME down|up BUTTON [PLAYER]}, and # for comments. */
public final class InputScript {
    private InputScript() {}

    /**
     * Reads a script, whose lines may come in any order of frames. A button that goes down again is released first, and
     * one that goes up without being down is ignored, so that every press has one release.
     *
     * @throws IllegalArgumentException naming the line and the cause
     */
    public static InputLog parse(String script) {
        List<InputLog.Entry> changes = new ArrayList<>();
        int number = 0;
        for (String line :
                script.replace("\uFEFF", "").replace('\u00A0', ' ').lines().toList()) {
            number++;
            int comment = line.indexOf('#');
            StringTokenizer words = new StringTokenizer(comment < 0 ? line : line.substring(0, comment));
            try {
                if (words.hasMoreTokens()) {
                    changes.add(change(words));
                }
            } catch (IllegalArgumentException e) {
                String cause = line.indexOf(0) < 0 ? e.getMessage() : "this is not UTF-8 text; save it as UTF-8";
                throw new IllegalArgumentException("line " + number + ": " + cause, e);
            }
        }
        changes.sort(Comparator.comparingLong(InputLog.Entry::step));
        return balanced(changes);
    }

    private static InputLog.Entry change(StringTokenizer words) {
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
        return new InputLog.Entry(frame, Event.button(button, action, (int) player));
    }

    private static long number(String word, String what, long min, long max) {
        String rule = "the " + what + " must be a whole number from " + min + " to " + max + ", not \"" + word + "\"";
        try {
            long value = Long.parseLong(word);
            if (value < min || value > max) {
                throw new IllegalArgumentException(rule);
            }
            return value;
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(rule, e);
        }
    }

    private static Button button(String word) {
        for (Button button : Button.values()) {
            if (button.name().equalsIgnoreCase(word)) {
                return button;
            }
        }
        throw new IllegalArgumentException("\"" + word + "\" is not one of " + Arrays.toString(Button.values()));
    }

    private static InputLog balanced(List<InputLog.Entry> changes) {
        InputLog log = new InputLog();
        Held held = new Held();
        for (InputLog.Entry change : changes) {
            ButtonEvent event = (ButtonEvent) change.event();
            if (held.has(event.button(), event.player())) {
                log.add(change.step(), Event.button(event.button(), Action.RELEASE, event.player()));
            }
            if (event.action() == Action.PRESS) {
                log.add(change.step(), event);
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
