package arcade.core.input;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.core.input.RepeatDetector.Stroke;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out when keys go down and up in a terminal that reports only keystrokes, and tells the {@link KeyMapper}.
 * docs/players/controls.md gives the policy as players meet it. Times are in microseconds.
 */
final class ReleaseEmulator {
    /** How long a stroke holds its key: up to the next repeat, and less than a game waits before it shifts again. */
    static final long HOLD = RepeatDetector.REPEAT_GAP;

    /** Taps of one direction that follow each other within this time are small steps, and do not latch. */
    private static final long STEP_GAP = 400_000;

    private static final long LATCHED = Long.MAX_VALUE;
    private static final Set<Button> DIRECTIONS = EnumSet.range(Button.UP, Button.RIGHT);

    private static final class Hold {
        final Key key;
        final InputBatch.@Nullable Held button;
        long until;
        /** Up to this time the next repeat is not overdue, so the finger is probably still down. */
        long repeatsUntil = Long.MIN_VALUE;
        /** Its player has pressed another button since, so the next stroke means "go on" and not "stop". */
        boolean interrupted;

        Hold(Key key, InputBatch.@Nullable Held button) {
            this.key = key;
            this.button = button;
        }

        boolean latches(Mode mode) {
            return button != null && mode.latched().contains(button.button);
        }
    }

    private final KeyMapper keyboard;
    private final InputBatch out;
    private final RepeatDetector repeats = new RepeatDetector();
    private final List<Hold> holds = new ArrayList<>();
    /** The commands of strokes that may yet prove to be the first repeats of a held hotkey. */
    private final List<Command> deferred = new ArrayList<>();

    private long rewindUntil;

    /** Whether repeats belong to a key that went down before everything was released. */
    private boolean muted;

    ReleaseEmulator(KeyMapper keyboard, InputBatch out) {
        this.keyboard = keyboard;
        this.out = out;
    }

    /** Takes a keystroke that came at the given time, and says whether it reached the receiver. */
    boolean accept(KeyEvent event, Bindings bindings, Mode mode, long now) {
        Stroke stroke = repeats.strike(event.key(), now);
        Command command = KeyMapper.commandOf(event, bindings, mode);
        if (command == Command.REWIND && keyboard.rewinding()) {
            rewindUntil = now + (stroke == Stroke.REPEAT ? HOLD : repeats.firstRepeatDue());
            return false;
        }
        keyboard.endRewind();
        muted &= stroke == Stroke.REPEAT;
        if ((command != null && command != Command.REWIND && holdsBack(command, stroke)) || muted) {
            return false;
        }
        KeyEvent press =
                Event.key(event.key(), Action.PRESS).withModifiers(event.shift(), event.control(), event.alt());
        Hold hold = find(event.key());
        if (command == null && !mode.menu() && !KeyMapper.types(event.key(), mode)) {
            if (hold == null || !continues(hold, press, stroke, bindings, mode, now)) {
                begin(press, bindings, mode, now);
            }
            return true;
        }
        if (hold != null) {
            end(hold);
        }
        latchWhatStopsRepeating(mode, now);
        boolean passed = keyboard.accept(press, bindings, mode, now);
        if (command == Command.REWIND) {
            rewindUntil = now + repeats.firstRepeatDue();
        } else {
            keyboard.release(event.key());
        }
        return passed;
    }

    /** Says whether a hotkey's stroke does nothing for now, because it is a repeat or may be one. */
    private boolean holdsBack(Command command, Stroke stroke) {
        if (stroke == Stroke.REPEAT) {
            deferred.clear();
            return true;
        }
        return (stroke == Stroke.UNSURE || !deferred.isEmpty()) && deferred.add(command);
    }

    /**
     * Gives the commands that were held back if no repeat can follow any more, and says whether there were any.
     *
     * @param next the key whose stroke comes now, if any
     */
    boolean settle(@Nullable Key next, long now) {
        if (deferred.isEmpty() || repeats.mayRepeat(next, now)) {
            return false;
        }
        deferred.forEach(out::add);
        deferred.clear();
        return true;
    }

    /** Says whether the last key is being held, so that further strokes of it are no new presses. */
    boolean isRepeating() {
        return repeats.isRepeating() || !deferred.isEmpty();
    }

    /** Takes the next stroke for a new press, whatever came before. */
    void forgetLastKey() {
        repeats.forgetKey();
    }

    /** Takes a stroke of a key that is held, and says whether that is all it does. If not, it is a new press. */
    private boolean continues(Hold hold, KeyEvent press, Stroke stroke, Bindings bindings, Mode mode, long now) {
        boolean latched = hold.until == LATCHED;
        if (latched && hold.interrupted) {
            hold.interrupted = false;
        } else if (stroke == Stroke.REPEAT || (latched && stroke == Stroke.UNSURE)) {
            hold.until = now + HOLD;
            hold.repeatsUntil = repeats.nextRepeatDue();
            keyboard.accept(press, bindings, mode, now);
        } else {
            end(hold);
            return latched;
        }
        return true;
    }

    private void begin(KeyEvent press, Bindings bindings, Mode mode, long now) {
        latchWhatStopsRepeating(mode, now);
        Bindings.Place place = bindings.placeOf(press.key());
        if (place != null) {
            interrupt(mode.playerAt(place.seat()), place.button(), mode);
        }
        keyboard.accept(press, bindings, mode, now);
        Hold hold = new Hold(press.key(), keyboard.buttonHeldBy(press.key()));
        hold.repeatsUntil = repeats.nextRepeatDue();
        hold.until = hold.latches(mode) && repeats.gap() > STEP_GAP ? LATCHED : now + HOLD;
        holds.add(hold);
    }

    /** Any other key ends a key's auto-repeat for good, though the finger stays down. */
    private void latchWhatStopsRepeating(Mode mode, long now) {
        for (Hold hold : holds) {
            if (now <= hold.repeatsUntil && hold.latches(mode)) {
                hold.until = LATCHED;
            }
            hold.repeatsUntil = Long.MIN_VALUE;
        }
    }

    /** Ends the player's holds that a press of this button replaces, and marks the rest. */
    private void interrupt(int player, Button pressed, Mode mode) {
        for (Hold hold : List.copyOf(holds)) {
            InputBatch.Held held = hold.button;
            if (held != null && held.player == player) {
                boolean turns = DIRECTIONS.contains(pressed) && (hold.latches(mode) || opposite(held.button, pressed));
                if (turns || held.button == pressed) {
                    end(hold);
                } else {
                    hold.interrupted = true;
                }
            }
        }
    }

    private static boolean opposite(Button one, Button other) {
        return DIRECTIONS.contains(one) && vertical(one) == vertical(other);
    }

    private static boolean vertical(Button direction) {
        return direction == Button.UP || direction == Button.DOWN;
    }

    /** Releases the keys whose time is up. */
    void expire(Mode mode, long now) {
        for (int i = holds.size() - 1; i >= 0; i--) {
            Hold hold = holds.get(i);
            if (now > hold.until || (hold.until == LATCHED && !hold.latches(mode))) {
                end(hold);
            }
        }
        if (now > rewindUntil) {
            keyboard.endRewind();
        }
    }

    /** Takes note of a keystroke that is used elsewhere, and says whether it is a new one. */
    boolean skip(Key key, long now) {
        muted = true;
        return repeats.strike(key, now) != Stroke.REPEAT;
    }

    /** Forgets the holds, which the keyboard has released, and ignores the repeats of a key that is still down. */
    void mute() {
        holds.clear();
        muted = true;
    }

    private void end(Hold hold) {
        holds.remove(hold);
        keyboard.release(hold.key);
    }

    private @Nullable Hold find(Key key) {
        for (Hold hold : holds) {
            if (hold.key == key) {
                return hold;
            }
        }
        return null;
    }
}
