package arcade.display.sdl;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.SDL_GetHint;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_APP_ID;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_APP_NAME;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_FRAMEBUFFER_ACCELERATION;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_ALLOW_SCREENSAVER;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_Init;
import static org.lwjgl.sdl.SDLLog.SDL_LOG_PRIORITY_CRITICAL;
import static org.lwjgl.sdl.SDLLog.SDL_SetLogPriorities;
import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentVideoDriver;
import static org.lwjgl.system.MemoryUtil.memGetAddress;

import arcade.api.Area;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_Surface;

/** Starts SDL, and has the few conversions that all its users need. */
final class Sdl {
    private Sdl() {}

    /** Starts video and events. {@code SDL_Quit} undoes it, whether or not it throws. */
    static void start() {
        SDL_SetLogPriorities(SDL_LOG_PRIORITY_CRITICAL);
        SDL_SetHint(SDL_HINT_APP_NAME, "Arcade");
        SDL_SetHint(SDL_HINT_APP_ID, "arcade");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "0");
        String asked = SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
        boolean chosen = asked != null && !asked.isEmpty();
        boolean started = SDL_Init(SDL_INIT_VIDEO);
        if (!started && chosen) {
            throw new IllegalStateException("SDL_VIDEO_DRIVER asks for a driver that cannot start: " + SDL_GetError());
        }
        if (!started || (isOffscreen() && !chosen)) {
            throw new IllegalStateException("There is no screen to open a window on");
        }
        if (videoDriver().equals("x11") || videoDriver().equals("windows") || isOffscreen()) {
            // Or SDL would send the window's surface through OpenGL. The other drivers have no other way.
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
    }

    private static String videoDriver() {
        return Objects.requireNonNullElse(SDL_GetCurrentVideoDriver(), "");
    }

    /** Says whether the video driver is one that draws to no screen. */
    static boolean isOffscreen() {
        return List.of("offscreen", "dummy", "evdev").contains(videoDriver());
    }

    /** Returns what SDL made, or throws with its reason for not making it. */
    static <T> T check(@Nullable T made) {
        if (made == null) {
            throw failure();
        }
        return made;
    }

    static IllegalStateException failure() {
        return new IllegalStateException("The window failed: " + SDL_GetError());
    }

    static SDL_Rect set(SDL_Rect rectangle, Area area) {
        return rectangle.set(area.x(), area.y(), area.width(), area.height());
    }

    /** Returns the address of a surface's first pixel. */
    static long pixels(SDL_Surface surface) {
        return memGetAddress(surface.address() + SDL_Surface.PIXELS);
    }
}
