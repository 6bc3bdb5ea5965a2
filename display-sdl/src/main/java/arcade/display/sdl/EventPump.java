package arcade.display.sdl;

import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_AUDIO_DEVICE_REMOVED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_WHEEL;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_QUIT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_RENDER_DEVICE_RESET;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_RENDER_TARGETS_RESET;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_TEXT_INPUT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_EXPOSED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_FOCUS_GAINED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_FOCUS_LOST;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_RESIZED;
import static org.lwjgl.sdl.SDLEvents.nSDL_PollEvent;
import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.system.MemoryUtil.memGetInt;

import arcade.api.Event;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDL_AudioDeviceEvent;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;
import org.lwjgl.sdl.SDL_MouseWheelEvent;
import org.lwjgl.sdl.SDL_TextInputEvent;
import org.lwjgl.sdl.SDL_WindowEvent;

/** Empties SDL's event queue, handing each event to the part that it concerns. */
final class EventPump {
    /** The size of SDL's event union. LWJGL's class for it would load the classes of all its forty members. */
    private static final int EVENT_BYTES = 128;

    private final Window window;
    private final WindowPainter painter;
    private final Mouse mouse;
    private final Pads pads;
    private final Runnable onAudioDeviceRemoved;
    private final ByteBuffer buffer = BufferUtils.createByteBuffer(EVENT_BYTES);

    EventPump(Window window, WindowPainter painter, Pads pads, Runnable onAudioDeviceRemoved) {
        this.pads = pads;
        this.onAudioDeviceRemoved = onAudioDeviceRemoved;
        this.window = window;
        this.painter = painter;
        mouse = new Mouse(window.handle());
    }

    List<Event> pull() {
        List<Event> events = new ArrayList<>();
        long event = memAddress0(buffer);
        while (nSDL_PollEvent(event)) {
            handle(memGetInt(event), event, events);
        }
        mouse.hideIfIdle();
        return events;
    }

    private void handle(int type, long event, List<Event> events) {
        switch (type) {
            case SDL_EVENT_KEY_DOWN, SDL_EVENT_KEY_UP -> {
                SDL_KeyboardEvent key = SDL_KeyboardEvent.create(event);
                KeyTranslator.report(key, events);
                if (window.isTextEntry()) {
                    KeyTranslator.paste(key, events);
                }
            }
            case SDL_EVENT_TEXT_INPUT -> KeyTranslator.report(SDL_TextInputEvent.create(event), events);
            case SDL_EVENT_MOUSE_MOTION -> mouse.moved(SDL_MouseMotionEvent.create(event), painter.layout(), events);
            case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP ->
                mouse.clicked(SDL_MouseButtonEvent.create(event), painter.layout(), events);
            case SDL_EVENT_MOUSE_WHEEL -> mouse.scrolled(SDL_MouseWheelEvent.create(event), painter.layout(), events);
            case SDL_EVENT_WINDOW_FOCUS_GAINED -> events.add(Event.focus(true));
            case SDL_EVENT_WINDOW_FOCUS_LOST -> events.add(Event.focus(false));
            case SDL_EVENT_WINDOW_RESIZED ->
                window.resized(new Size(SDL_WindowEvent.ndata1(event), SDL_WindowEvent.ndata2(event)));
            case SDL_EVENT_WINDOW_EXPOSED,
                    SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED,
                    SDL_EVENT_RENDER_TARGETS_RESET,
                    SDL_EVENT_RENDER_DEVICE_RESET -> painter.invalidate();
            case SDL_EVENT_AUDIO_DEVICE_REMOVED -> {
                if (!SDL_AudioDeviceEvent.nrecording(event)) {
                    onAudioDeviceRemoved.run();
                }
            }
            case SDL_EVENT_QUIT -> events.add(Event.close());
            default -> pads.handle(type, event, events);
        }
    }
}
