package arcade.display.sdl;

import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_LEFT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_MIDDLE;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_RIGHT;
import static org.lwjgl.sdl.SDLMouse.SDL_HideCursor;
import static org.lwjgl.sdl.SDLMouse.SDL_ShowCursor;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowPixelDensity;

import arcade.api.Event;
import arcade.api.MouseButton;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;
import org.lwjgl.sdl.SDL_MouseWheelEvent;

/** Translates SDL's mouse events into game pixels, and shows the pointer only while it is in use. */
final class Mouse {
    private static final long IDLE_NANOS = 2_000_000_000L;

    private final long window;
    private long lastUsed = System.nanoTime();
    private boolean visible = true;
    private @Nullable Event lastMove;

    Mouse(long window) {
        this.window = window;
    }

    void moved(SDL_MouseMotionEvent event, Layout layout, List<Event> events) {
        Layout.Point at = use(event.x(), event.y(), layout);
        Event move = Event.mouseMove(at.x(), at.y());
        if (!move.equals(lastMove)) {
            lastMove = move;
            events.add(move);
        }
    }

    void clicked(SDL_MouseButtonEvent event, Layout layout, List<Event> events) {
        Layout.Point at = use(event.x(), event.y(), layout);
        MouseButton button = switch (event.button()) {
            case SDL_BUTTON_LEFT -> MouseButton.LEFT;
            case SDL_BUTTON_MIDDLE -> MouseButton.MIDDLE;
            case SDL_BUTTON_RIGHT -> MouseButton.RIGHT;
            default -> null;
        };
        if (button != null) {
            events.add(Event.mouseButton(button, event.down(), at.x(), at.y()));
        }
    }

    void scrolled(SDL_MouseWheelEvent event, Layout layout, List<Event> events) {
        Layout.Point at = use(event.mouse_x(), event.mouse_y(), layout);
        if (event.integer_y() != 0) {
            events.add(Event.mouseWheel(event.integer_y(), at.x(), at.y()));
        }
    }

    void hideIfIdle() {
        if (visible && System.nanoTime() - lastUsed > IDLE_NANOS) {
            visible = false;
            SDL_HideCursor();
        }
    }

    /** Takes a position in the desktop's units, which on a dense screen are larger than pixels. */
    private Layout.Point use(float x, float y, Layout layout) {
        lastUsed = System.nanoTime();
        if (!visible) {
            visible = true;
            SDL_ShowCursor();
        }
        float density = SDL_GetWindowPixelDensity(window);
        return layout.toGame((int) Math.floor(x * density), (int) Math.floor(y * density));
    }
}
