package arcade.core.input;

import arcade.api.Button;
import arcade.api.PadButton;
import arcade.api.PadEvent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The connected pads and their seats. A seat remembers its last pad, which gets it back if it is still free. */
final class Pads {
    private static final class Pad {
        final String identity;
        final Map<PadButton, InputBatch.Held> held = new EnumMap<>(PadButton.class);
        /** Counted from 1; 0 until it has one. */
        int seat;

        boolean used;

        Pad(String identity) {
            this.identity = identity;
        }
    }

    private final InputBatch out;
    private final Map<Integer, Pad> connected = new LinkedHashMap<>();
    private final List<Pad> lastInSeat = new ArrayList<>();

    Pads(InputBatch out) {
        this.out = out;
    }

    void connect(int number, String identity) {
        Pad known = connected.get(number);
        if (known != null && known.identity.equals(identity)) {
            return;
        }
        disconnect(number);
        Pad pad = new Pad(identity);
        for (Pad last : lastInSeat) {
            if (last.identity.equals(identity) && !connected.containsValue(last)) {
                pad = last;
                break;
            }
        }
        connected.put(number, pad);
    }

    void disconnect(int number) {
        Pad pad = connected.remove(number);
        if (pad != null && pad.used) {
            pad.used = false;
            release(pad);
            out.add(Command.ATTENTION_LOST);
        }
    }

    /** Gives new pads the first free seats. This comes after a batch of connections, so returning pads go first. */
    void seatNewcomers() {
        for (Pad pad : connected.values()) {
            if (pad.seat == 0) {
                int free = 0;
                while (free < lastInSeat.size() && connected.containsValue(lastInSeat.get(free))) {
                    free++;
                }
                if (free == lastInSeat.size()) {
                    lastInSeat.add(pad);
                } else {
                    lastInSeat.set(free, pad);
                }
                pad.seat = free + 1;
            }
        }
    }

    void press(PadEvent event, Bindings bindings, Mode mode, long now) {
        if (!connected.containsKey(event.pad())) {
            connect(event.pad(), "");
        }
        seatNewcomers();
        Pad pad = Objects.requireNonNull(connected.get(event.pad()));
        pad.used = true;
        PadButton padButton = event.button().orElseThrow();
        Button button = bindings.buttonOf(padButton);
        if (Bindings.reserved(padButton)) {
            out.add(Command.PAUSE);
        } else if (button != null && !pad.held.containsKey(padButton)) {
            pad.held.put(padButton, out.press(button, mode.playerAt(pad.seat), now));
        }
    }

    void release(PadEvent event) {
        Pad pad = connected.get(event.pad());
        InputBatch.Held held =
                pad == null ? null : pad.held.remove(event.button().orElseThrow());
        if (held != null) {
            out.release(held);
        }
    }

    private void release(Pad pad) {
        for (InputBatch.Held held : pad.held.values()) {
            out.release(held);
        }
        pad.held.clear();
    }

    void releaseAll() {
        for (Pad pad : connected.values()) {
            release(pad);
        }
    }

    /** Forgets the display's numbers, and keeps the seats. */
    void forgetNumbers() {
        releaseAll();
        connected.clear();
    }
}
