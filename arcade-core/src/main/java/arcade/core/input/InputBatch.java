package arcade.core.input;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.Event;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Gathers a poll's output. It knows which buttons are down, so that their presses and releases alternate. */
final class InputBatch {
    private static final long REPEAT_DELAY = 300_000;
    private static final long REPEAT_INTERVAL = 66_667;
    private static final long START_PAUSES_AFTER = 700_000;

    /** A player's button, for as long as any key or pad holds it. */
    static final class Held {
        final Button button;
        final int player;
        private final long since;
        private long nextRepeat;
        private int holders = 1;
        private boolean mayPause;

        private Held(Button button, int player, long since) {
            this.button = button;
            this.player = player;
            this.since = since;
            nextRepeat = since + REPEAT_DELAY;
            mayPause = button == Button.START;
        }
    }

    private final List<Event> events = new ArrayList<>();
    private final List<Command> commands = new ArrayList<>();
    private final List<Held> held = new ArrayList<>();
    private final Set<MouseButton> mouseHeld = EnumSet.noneOf(MouseButton.class);
    private int lastMove = -1;
    private int mouseX;
    private int mouseY;
    private boolean confirmed;

    void add(Event event) {
        events.add(event);
    }

    void add(Command command) {
        commands.add(command);
    }

    /** Holds a button until the result is given to {@link #release}, once. */
    Held press(Button button, int player, long now) {
        for (Held other : held) {
            if (other.button == button && other.player == player) {
                other.holders++;
                return other;
            }
        }
        Held pressed = new Held(button, player, now);
        held.add(pressed);
        events.add(Event.button(button, Action.PRESS, player));
        confirmed |= button == Button.A || button == Button.B || button == Button.START;
        return pressed;
    }

    void release(Held button) {
        if (--button.holders == 0) {
            held.remove(button);
            events.add(Event.button(button.button, Action.RELEASE, button.player));
        }
    }

    /** Repeats the held buttons, at most once a poll, and pauses a game when START has been held for long. */
    void tick(Mode mode, long now) {
        for (int i = 0; i < held.size(); i++) {
            Held button = held.get(i);
            if (now >= button.nextRepeat) {
                events.add(Event.button(button.button, Action.REPEAT, button.player));
                button.nextRepeat += ((now - button.nextRepeat) / REPEAT_INTERVAL + 1) * REPEAT_INTERVAL;
            }
            button.mayPause &= !mode.menu();
            if (button.mayPause && now - button.since >= START_PAUSES_AFTER) {
                button.mayPause = false;
                commands.add(Command.PAUSE);
            }
        }
    }

    void mouse(MouseEvent event) {
        mouseX = event.x();
        mouseY = event.y();
        boolean passes = switch (event.kind()) {
            case PRESS -> mouseHeld.add(event.button().orElseThrow());
            case RELEASE -> mouseHeld.remove(event.button().orElseThrow());
            case WHEEL -> true;
            case MOVE -> {
                if (lastMove >= 0) {
                    events.remove(lastMove);
                }
                lastMove = events.size();
                yield true;
            }
        };
        if (passes) {
            events.add(event);
        }
    }

    void releaseMouse() {
        for (MouseButton button : mouseHeld) {
            events.add(Event.mouseButton(button, false, mouseX, mouseY));
        }
        mouseHeld.clear();
    }

    /** Says whether what has been gathered may well make the cabinet change its screen. */
    boolean mayChangeScreen(Mode mode) {
        return !commands.isEmpty() || (confirmed && mode.menu());
    }

    /** Returns what has been gathered, and starts afresh. */
    Input take(boolean rewinding) {
        if (events.isEmpty() && commands.isEmpty() && !rewinding) {
            return Input.NONE;
        }
        Input input = new Input(List.copyOf(events), List.copyOf(commands), rewinding);
        events.clear();
        commands.clear();
        lastMove = -1;
        confirmed = false;
        return input;
    }
}
