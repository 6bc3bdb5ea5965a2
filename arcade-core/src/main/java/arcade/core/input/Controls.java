package arcade.core.input;

import arcade.api.Action;
import arcade.api.CloseEvent;
import arcade.api.Event;
import arcade.api.FocusEvent;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.MouseEvent;
import arcade.api.PadEvent;
import arcade.api.TextEvent;
import arcade.runtime.stream.TouchButton;
import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a display's raw events into events for a game or a screen, and commands for the cabinet. Over the results of
 * {@link #poll} and {@link #releaseAll} together, every press has exactly one release. For one thread.
 */
public final class Controls {
    /** The most events that may wait for a later poll. More than this is a paste, and is not worth delaying play. */
    private static final int MOST_WAITING = 64;

    private static final Set<Key> MODIFIERS = EnumSet.range(Key.LEFT_SHIFT, Key.RIGHT_ALT);

    private static final int NO_PAD = -1;

    private record Arrival(Event event, long time) {}

    private final InputBatch out = new InputBatch();
    private final KeyMapper keyboard = new KeyMapper(out);
    private final ReleaseEmulator releases = new ReleaseEmulator(keyboard, out);
    private final Pads pads = new Pads(out);
    private final Queue<Arrival> waiting = new ArrayDeque<>();
    private Bindings bindings;
    private boolean reportsReleases = true;
    private InputDevice device = InputDevice.KEYBOARD;

    /** The number of the pad that stands for a touch screen's buttons, while those are shown. */
    private int touchPad = NO_PAD;

    private boolean textFollowsSwallowedKey;
    private boolean capturing;
    private @Nullable Key capturedModifier;
    private @Nullable Event captured;

    public Controls(Bindings bindings) {
        this.bindings = bindings;
    }

    /** Says whether a key is Shift, Control or Alt. */
    static boolean isModifier(Key key) {
        return MODIFIERS.contains(key);
    }

    /** Applies to later presses; what is held is released as what it was. */
    public void setBindings(Bindings bindings) {
        this.bindings = bindings;
    }

    /**
     * Maps the events of one frame. Call it every frame, also with no events, since holds and repeats go by time.
     *
     * <p>Events that follow a command, or A, B or START in a menu, are kept for the next poll: what is typed ahead then
     * reaches the screen that it was meant for, in that screen's mode.
     *
     * @param nowMicros a clock that never goes back
     */
    public Input poll(List<Event> raw, boolean reportsReleases, Mode mode, long nowMicros) {
        if (reportsReleases != this.reportsReleases) {
            this.reportsReleases = reportsReleases;
            releaseHeld();
            releases.forgetLastKey();
            keyboard.endRewind();
        }
        if (!KeyMapper.rewinds(mode)) {
            keyboard.endRewind();
        }
        if (!raw.isEmpty() || !waiting.isEmpty()) {
            drain(raw, mode, nowMicros);
        }
        releases.settle(null, nowMicros);
        if (!reportsReleases) {
            releases.expire(mode, nowMicros);
        }
        out.tick(mode, nowMicros);
        return out.take(keyboard.rewinding());
    }

    /**
     * Returns the releases for everything held. Keys and pad buttons that are still down stay silent until they are
     * pressed anew. A rewind goes on.
     */
    public List<Event> releaseAll() {
        releaseHeld();
        return out.take(false).events();
    }

    /**
     * Forgets the old display's pad numbers; the pads keep their players. The next poll releases what is still held.
     * Of the old display's unhandled events, only the hotkeys that switch displays still count.
     */
    public void displayChanged(List<Event> lastEvents) {
        for (Event event : Stream.concat(waiting.stream().map(Arrival::event), lastEvents.stream())
                .toList()) {
            Command command =
                    event instanceof KeyEvent key && key.action() == Action.PRESS ? bindings.commandOf(key) : null;
            if ((command == Command.NEXT_DISPLAY || command == Command.PREVIOUS_DISPLAY)
                    && (reportsReleases || !releases.isRepeating())) {
                out.add(command);
            }
        }
        releaseHeld();
        keyboard.endRewind();
        pads.forgetNumbers();
        setTouchPad(NO_PAD);
        waiting.clear();
    }

    /** Returns where the latest press came from. */
    public InputDevice device() {
        return device;
    }

    /**
     * Keeps the next key or pad button for {@link #takeCaptured} instead of mapping it. Esc, Back and Guide end the
     * capture with nothing, and give no command.
     */
    public void startCapture() {
        capturing = true;
        capturedModifier = null;
        captured = null;
    }

    public void cancelCapture() {
        capturing = false;
    }

    /** Says whether a capture still waits for its key or pad button. */
    public boolean capturing() {
        return capturing;
    }

    /** Returns, once, the {@link KeyEvent} or {@link PadEvent} that ended a capture. */
    public Optional<Event> takeCaptured() {
        Optional<Event> result = Optional.ofNullable(captured);
        captured = null;
        return result;
    }

    private void drain(List<Event> raw, Mode mode, long now) {
        for (Event event : raw) {
            if (event instanceof CloseEvent) {
                out.add(Command.QUIT);
            } else {
                waiting.add(new Arrival(event, now));
            }
        }
        while (!waiting.isEmpty() && (waiting.size() > MOST_WAITING || !out.mayChangeScreen(mode))) {
            Arrival next = waiting.element();
            // A command that was held back goes first, and may change the screen that this key is for.
            if (!(next.event() instanceof KeyEvent key && releases.settle(key.key(), next.time()))) {
                accept(waiting.remove().event(), mode, next.time());
            }
        }
        pads.seatNewcomers();
        textFollowsSwallowedKey &= !waiting.isEmpty();
    }

    private void accept(Event event, Mode mode, long time) {
        if (event instanceof KeyEvent key) {
            device = key.action() == Action.PRESS ? deviceWithoutPads() : device;
            // The text of a key that opens a text field is not meant for that field.
            boolean types = acceptKey(key, mode, time) && mode.textEntry();
            textFollowsSwallowedKey = !types && key.action() != Action.RELEASE;
        } else if (event instanceof TextEvent) {
            if (mode.textEntry() && !textFollowsSwallowedKey) {
                out.add(event);
            }
            textFollowsSwallowedKey = false;
        } else if (event instanceof MouseEvent mouse) {
            device = mouse.kind() == MouseEvent.Kind.PRESS ? deviceWithoutPads() : device;
            out.mouse(mouse);
        } else if (event instanceof PadEvent pad) {
            acceptPad(pad, mode, time);
        } else if (event instanceof FocusEvent focus && !focus.gained()) {
            releaseHeld();
            keyboard.endRewind();
            out.add(Command.ATTENTION_LOST);
        }
    }

    /** Says whether the key reached the receiver. */
    private boolean acceptKey(KeyEvent event, Mode mode, long time) {
        if (capturing && captureKey(event, time)) {
            return false;
        }
        if (reportsReleases) {
            return keyboard.accept(event, bindings, mode, time);
        }
        return event.action() != Action.RELEASE && releases.accept(event, bindings, mode, time);
    }

    /** Says whether the capture used the event. A modifier counts once it is let go, since it may begin a hotkey. */
    private boolean captureKey(KeyEvent event, long time) {
        Key key = event.key();
        if (event.action() == Action.RELEASE) {
            if (key == capturedModifier) {
                endCapture(Event.key(key, Action.PRESS));
            }
            return false;
        }
        if (reportsReleases ? event.action() == Action.PRESS : releases.skip(key, time)) {
            if (MODIFIERS.contains(key)) {
                capturedModifier = key;
            } else {
                endCapture(Bindings.reserved(key) ? null : event);
            }
        }
        return true;
    }

    private void acceptPad(PadEvent event, Mode mode, long time) {
        switch (event.kind()) {
            case CONNECT -> {
                // A touch screen gets its seat at its first press, so that a pad beside it can be the first player.
                if (event.identity().equals(TouchButton.PAD_IDENTITY)) {
                    setTouchPad(event.pad());
                } else {
                    pads.connect(event.pad(), event.identity());
                }
            }
            case DISCONNECT -> {
                if (event.pad() == touchPad) {
                    setTouchPad(NO_PAD);
                } else {
                    pads.disconnect(event.pad());
                }
            }
            case RELEASE -> pads.release(event);
            case PRESS -> {
                device = event.pad() == touchPad ? InputDevice.TOUCH : InputDevice.PAD;
                if (capturing) {
                    endCapture(Bindings.reserved(event.button().orElseThrow()) ? null : event);
                } else {
                    pads.press(event, bindings, mode, time);
                }
            }
        }
    }

    private void setTouchPad(int number) {
        touchPad = number;
        device = device == InputDevice.PAD ? device : deviceWithoutPads();
    }

    /** A touch screen sends keys and clicks too: for its own keyboard, its Pause button and taps on the picture. */
    private InputDevice deviceWithoutPads() {
        return touchPad == NO_PAD ? InputDevice.KEYBOARD : InputDevice.TOUCH;
    }

    private void endCapture(@Nullable Event result) {
        capturing = false;
        captured = result;
    }

    private void releaseHeld() {
        keyboard.releaseAll();
        releases.mute();
        pads.releaseAll();
        out.releaseMouse();
    }

    public boolean reportsReleases() {
        return reportsReleases;
    }
}
