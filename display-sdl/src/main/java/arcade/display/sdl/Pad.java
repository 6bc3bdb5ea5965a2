package arcade.display.sdl;

import static org.lwjgl.sdl.SDLJoystick.SDL_HAT_DOWN;
import static org.lwjgl.sdl.SDLJoystick.SDL_HAT_LEFT;
import static org.lwjgl.sdl.SDLJoystick.SDL_HAT_RIGHT;
import static org.lwjgl.sdl.SDLJoystick.SDL_HAT_UP;

import arcade.api.Event;
import arcade.api.PadButton;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one pad holds. A direction is held while its d-pad button, the hat or the stick gives it. */
final class Pad {
    /** An axis presses beyond half its travel, and lets go only well short of that, so it does not flicker between the two. */
    private static final int PRESS = Short.MAX_VALUE / 2;

    private static final int RELEASE = Short.MAX_VALUE * 35 / 100;

    /** The controls that can hold the same button. */
    enum Source {
        BUTTON,
        HAT,
        AXIS
    }

    private final int id;
    private final Map<PadButton, Set<Source>> holders = new EnumMap<>(PadButton.class);

    Pad(int id) {
        this.id = id;
    }

    void button(PadButton button, boolean down, List<Event> events) {
        set(button, Source.BUTTON, down, events);
    }

    void hat(int position, List<Event> events) {
        pair(
                Source.HAT,
                PadButton.UP,
                (position & SDL_HAT_UP) != 0,
                PadButton.DOWN,
                (position & SDL_HAT_DOWN) != 0,
                events);
        pair(
                Source.HAT,
                PadButton.LEFT,
                (position & SDL_HAT_LEFT) != 0,
                PadButton.RIGHT,
                (position & SDL_HAT_RIGHT) != 0,
                events);
    }

    void stick(PadButton negative, PadButton positive, int value, List<Event> events) {
        pair(Source.AXIS, negative, pushes(negative, -value), positive, pushes(positive, value), events);
    }

    void trigger(PadButton button, int value, List<Event> events) {
        set(button, Source.AXIS, pushes(button, value), events);
    }

    void releaseAll(List<Event> events) {
        for (PadButton button : PadButton.values()) {
            for (Source source : Source.values()) {
                set(button, source, false, events);
            }
        }
    }

    private boolean pushes(PadButton button, int value) {
        return value > (holders(button).contains(Source.AXIS) ? RELEASE : PRESS);
    }

    /** A flick from one side to the other releases before it presses. */
    private void pair(Source source, PadButton a, boolean aDown, PadButton b, boolean bDown, List<Event> events) {
        if (aDown) {
            set(b, source, bDown, events);
        }
        set(a, source, aDown, events);
        set(b, source, bDown, events);
    }

    private void set(PadButton button, Source source, boolean down, List<Event> events) {
        Set<Source> sources = holders(button);
        boolean changed = down ? sources.add(source) : sources.remove(source);
        if (changed && sources.size() == (down ? 1 : 0)) {
            events.add(Event.padButton(id, button, down));
        }
    }

    private Set<Source> holders(PadButton button) {
        return holders.computeIfAbsent(button, unused -> EnumSet.noneOf(Source.class));
    }
}
