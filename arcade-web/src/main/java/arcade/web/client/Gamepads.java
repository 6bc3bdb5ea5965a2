package arcade.web.client;

import arcade.api.Event;
import arcade.api.PadButton;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Turns the states of a browser's pads into events. */
final class Gamepads {
    /** The buttons of the Gamepad API's standard layout, in its order. */
    private static final List<PadButton> LAYOUT = List.of(
            PadButton.SOUTH,
            PadButton.EAST,
            PadButton.WEST,
            PadButton.NORTH,
            PadButton.LEFT_SHOULDER,
            PadButton.RIGHT_SHOULDER,
            PadButton.LEFT_TRIGGER,
            PadButton.RIGHT_TRIGGER,
            PadButton.BACK,
            PadButton.START,
            PadButton.LEFT_STICK,
            PadButton.RIGHT_STICK,
            PadButton.UP,
            PadButton.DOWN,
            PadButton.LEFT,
            PadButton.RIGHT,
            PadButton.GUIDE);

    /** A stick must come back further than it had to go, or it would flutter at the edge. */
    private static final double PRESS_AT = 0.5;

    private static final double RELEASE_AT = 0.35;

    private final Consumer<Event> events;
    private final Map<Integer, Set<PadButton>> held = new HashMap<>();

    Gamepads(Consumer<Event> events) {
        this.events = events;
    }

    void connect(int pad, String identity) {
        if (held.putIfAbsent(pad, Set.of()) == null) {
            events.accept(Event.padConnected(pad, identity + " " + pad));
        }
    }

    void update(int pad, int pressed, double x, double y) {
        Set<PadButton> before = held.getOrDefault(pad, Set.of());
        Set<PadButton> now = EnumSet.noneOf(PadButton.class);
        for (int i = 0; i < LAYOUT.size(); i++) {
            PadButton button = LAYOUT.get(i);
            double tilt = switch (button) {
                case UP -> -y;
                case DOWN -> y;
                case LEFT -> -x;
                case RIGHT -> x;
                default -> 0;
            };
            boolean was = before.contains(button);
            if ((pressed & (1 << i)) != 0 || tilt > (was ? RELEASE_AT : PRESS_AT)) {
                now.add(button);
            }
            if (now.contains(button) != was) {
                events.accept(Event.padButton(pad, button, !was));
            }
        }
        held.put(pad, now);
    }

    void disconnect(int pad) {
        if (held.remove(pad) != null) {
            events.accept(Event.padDisconnected(pad));
        }
    }

    void forget() {
        held.clear();
    }
}
