package arcade.core.input;

import arcade.api.Action;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Maps keys that go down and up. A key keeps the job that it had when it went down, whatever changes meanwhile. */
final class KeyMapper {
    /** A key that the receiver knows to be down, and the button that it holds. */
    private record Down(Key key, InputBatch.@Nullable Held button) {}

    private static final Set<Key> TYPING = EnumSet.range(Key.A, Key.DIGIT_9);

    static {
        TYPING.addAll(EnumSet.range(Key.MINUS, Key.SLASH));
        TYPING.addAll(EnumSet.range(Key.KEYPAD_0, Key.KEYPAD_PERIOD));
        TYPING.remove(Key.KEYPAD_ENTER);
        TYPING.addAll(List.of(Key.SPACE, Key.BACKSPACE, Key.LEFT_SHIFT, Key.RIGHT_SHIFT, Key.RIGHT_ALT));
    }

    private final InputBatch out;
    private final List<Down> down = new ArrayList<>();
    private @Nullable Key rewindKey;

    KeyMapper(InputBatch out) {
        this.out = out;
    }

    /** Says whether the key is for typing in this mode, and so is no button. */
    static boolean types(Key key, Mode mode) {
        return mode.textEntry() && TYPING.contains(key);
    }

    /** Returns the command that a keystroke gives in this mode. */
    static @Nullable Command commandOf(KeyEvent event, Bindings bindings, Mode mode) {
        if (types(event.key(), mode) && !event.control() && !event.alt()) {
            return null;
        }
        Command command = bindings.commandOf(event);
        return command == Command.REWIND && !rewinds(mode) ? null : command;
    }

    static boolean rewinds(Mode mode) {
        return !mode.menu() && !mode.textEntry();
    }

    /** Takes an event of a display that reports releases, and says whether it reached the receiver. */
    boolean accept(KeyEvent event, Bindings bindings, Mode mode, long now) {
        if (event.action() == Action.RELEASE) {
            return release(event);
        }
        if (find(event.key()) != null) {
            out.add(Event.key(event.key(), Action.REPEAT).withModifiers(event.shift(), event.control(), event.alt()));
            return true;
        }
        return event.action() == Action.PRESS && press(event, bindings, mode, now);
    }

    private boolean press(KeyEvent event, Bindings bindings, Mode mode, long now) {
        Command command = commandOf(event, bindings, mode);
        if (command != null) {
            if (command != Command.REWIND || rewindKey == null) {
                out.add(command);
            }
            if (command == Command.REWIND) {
                rewindKey = event.key();
            }
            return false;
        }
        out.add(event);
        Bindings.Place place = types(event.key(), mode) ? null : bindings.placeOf(event.key());
        down.add(new Down(
                event.key(), place == null ? null : out.press(place.button(), mode.playerAt(place.seat()), now)));
        return true;
    }

    void release(Key key) {
        release(Event.key(key, Action.RELEASE));
    }

    private boolean release(KeyEvent event) {
        if (event.key() == rewindKey) {
            rewindKey = null;
        }
        for (int i = 0; i < down.size(); i++) {
            if (down.get(i).key() == event.key()) {
                InputBatch.Held button = down.remove(i).button();
                out.add(event);
                if (button != null) {
                    out.release(button);
                }
                return true;
            }
        }
        return false;
    }

    /** Releases all that the receiver knows of. A rewind goes on. */
    void releaseAll() {
        while (!down.isEmpty()) {
            release(down.get(0).key());
        }
    }

    InputBatch.@Nullable Held buttonHeldBy(Key key) {
        Down found = find(key);
        return found == null ? null : found.button();
    }

    boolean rewinding() {
        return rewindKey != null;
    }

    void endRewind() {
        rewindKey = null;
    }

    private @Nullable Down find(Key key) {
        for (Down candidate : down) {
            if (candidate.key() == key) {
                return candidate;
            }
        }
        return null;
    }
}
