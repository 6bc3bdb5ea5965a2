package arcade.runtime.wire;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.api.Standings;
import arcade.api.Storage;
import arcade.api.TextEvent;
import arcade.runtime.step.ButtonEvents;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RunStart;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;

/** A run's start and input as bytes. Stored runs use this form too, so it may gain cases but must not change. */
public final class RunCodec {
    private static final int BUTTON = 1;
    private static final int KEY = 2;
    private static final int TEXT = 3;
    private static final int MOUSE = 4;
    private static final int MAX_ID = 40;

    private RunCodec() {}

    public static void writeStart(Out out, RunStart start) {
        out.word(start.seed()).flag(start.bestScore().isPresent());
        if (start.bestScore().isPresent()) {
            out.number(start.bestScore().getAsLong());
        }
        writeStorage(out, start.storage());
    }

    public static RunStart readStart(In in) {
        return new RunStart(
                in.word(), in.flag() ? OptionalLong.of(in.number()) : OptionalLong.empty(), readStorage(in));
    }

    /** A start's choice of mode is written apart from it, as the first replay format has none. */
    public static void writeChoice(Out out, ModeChoice choice) {
        out.text(choice.mode()).number(choice.players());
    }

    public static ModeChoice readChoice(In in) {
        String mode = in.text(MAX_ID);
        return new ModeChoice(mode, (int) in.number(1, mode.isEmpty() ? 1 : Event.MAX_PLAYERS));
    }

    static void writeStandings(Out out, Standings standings) {
        out.number(standings.players());
        for (int player = 1; player <= standings.players(); player++) {
            out.number(standings.score(player));
        }
        for (int player = 1; player <= standings.players(); player++) {
            out.flag(standings.hasWon(player));
        }
    }

    static Standings readStandings(In in) {
        long[] scores = new long[(int) in.number(1, Event.MAX_PLAYERS)];
        for (int i = 0; i < scores.length; i++) {
            scores[i] = in.number();
        }
        Standings standings = Standings.of(scores);
        for (int player = 1; player <= scores.length; player++) {
            standings = in.flag() ? standings.withWinner(player) : standings;
        }
        return standings;
    }

    public static void writeStorage(Out out, Map<String, String> storage) {
        out.number(storage.size());
        for (Map.Entry<String, String> entry : storage.entrySet()) {
            out.text(entry.getKey()).text(entry.getValue());
        }
    }

    public static Map<String, String> readStorage(In in) {
        Map<String, String> storage = new TreeMap<>();
        long bytes = 0;
        for (long left = in.number(0, Storage.MAX_BYTES); left > 0; left--) {
            String key = in.text();
            String value = in.text();
            bytes += RunStart.bytesOf(Map.of(key, value));
            if (bytes > Storage.MAX_BYTES) {
                throw new MalformedData("its storage is over the limit of 1 MB");
            }
            storage.put(key, value);
        }
        return storage;
    }

    public static void writeInput(Out out, List<InputLog.Entry> entries) {
        out.number(entries.size());
        long last = 0;
        for (InputLog.Entry entry : entries) {
            writeEvent(out.number(entry.step() - last), entry.event());
            last = entry.step();
        }
    }

    /** Appends the entries that it reads to a log, and returns that log. */
    public static InputLog readInput(In in, InputLog log) {
        long step = 0;
        int count = in.count();
        log.reserve(count);
        for (int left = count; left > 0; left--) {
            step += in.number(0, Long.MAX_VALUE - step);
            log.add(step, readEvent(in));
        }
        return log;
    }

    public static void writeEvent(Out out, Event event) {
        if (event instanceof ButtonEvent e) {
            out.number(BUTTON).constant(e.button()).constant(e.action()).number(e.player());
        } else if (event instanceof KeyEvent e) {
            out.number(KEY).constant(e.key()).constant(e.action());
            out.flag(e.shift()).flag(e.control()).flag(e.alt());
        } else if (event instanceof TextEvent e) {
            out.number(TEXT).text(e.text());
        } else if (event instanceof MouseEvent e) {
            out.number(MOUSE).constant(e.kind()).number(e.x()).number(e.y());
            if (e.button().isPresent()) {
                out.constant(e.button().get());
            } else if (e.kind() == MouseEvent.Kind.WHEEL) {
                out.number(e.wheel());
            }
        } else {
            throw new IllegalArgumentException("a game does not receive this event: " + event);
        }
    }

    public static Event readEvent(In in) {
        int type = in.integer();
        return switch (type) {
            case BUTTON -> ButtonEvents.of(in.constant(Button.class), in.constant(Action.class), in.integer());
            case KEY ->
                Event.key(in.constant(Key.class), in.constant(Action.class))
                        .withModifiers(in.flag(), in.flag(), in.flag());
            case TEXT -> Event.text(in.text());
            case MOUSE -> readMouse(in);
            default -> throw new MalformedData("there is no event of type " + type);
        };
    }

    private static Event readMouse(In in) {
        MouseEvent.Kind kind = in.constant(MouseEvent.Kind.class);
        int x = in.integer();
        int y = in.integer();
        return switch (kind) {
            case MOVE -> Event.mouseMove(x, y);
            case WHEEL -> Event.mouseWheel(in.integer(), x, y);
            case PRESS, RELEASE ->
                Event.mouseButton(in.constant(MouseButton.class), kind == MouseEvent.Kind.PRESS, x, y);
        };
    }
}
