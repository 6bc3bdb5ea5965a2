package arcade.display.sdl;

import static org.lwjgl.sdl.SDLKeyboard.SDL_StartTextInput;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StopTextInput;
import static org.lwjgl.sdl.SDLVideo.SDL_CreateWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_DestroyWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayBounds;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayForWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayUsableBounds;
import static org.lwjgl.sdl.SDLVideo.SDL_GetPrimaryDisplay;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowFlags;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowSize;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowFullscreen;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowMinimumSize;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowPosition;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowSize;
import static org.lwjgl.sdl.SDLVideo.SDL_ShowWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_SyncWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOWPOS_CENTERED;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_FULLSCREEN;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_HIDDEN;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_HIGH_PIXEL_DENSITY;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_MAXIMIZED;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_MINIMIZED;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_RESIZABLE;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;

import arcade.api.DisplayContext;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.system.MemoryStack;

/** The state of the window on the desktop: its size, which is remembered, full screen and the input method. */
final class Window implements AutoCloseable {
    private static final String SIZE = "size";
    private static final Size SMALLEST = new Size(160, 96);

    private final DisplayContext context;
    private final long handle;
    private final @Nullable X11 x11;
    private boolean fullscreen;

    /** The size to go back to, while the window covers the monitor by its own means. */
    private @Nullable Size uncovered;

    private boolean textEntry;

    /** Creates it hidden, because a renderer may have to make it anew. */
    Window(DisplayContext context, WindowOptions options) {
        this.context = context;
        Size size = openingSize(context, options);
        long flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY;
        handle = SDL_CreateWindow("Arcade", size.width(), size.height(), flags);
        if (handle == NULL) {
            throw Sdl.failure();
        }
        SDL_SetWindowMinimumSize(handle, SMALLEST.width(), SMALLEST.height());
        x11 = X11.of(handle);
    }

    /** Returns the remembered size as far as it fits, or else a multiple that leaves some desktop free. */
    private static Size openingSize(DisplayContext context, WindowOptions options) {
        Size screen = Size.DEFAULT_SCREEN.turned(options.quarterTurns());
        Size desktop = screen;
        try (MemoryStack stack = stackPush()) {
            SDL_Rect bounds = SDL_Rect.malloc(stack);
            if (SDL_GetDisplayUsableBounds(SDL_GetPrimaryDisplay(), bounds)) {
                desktop = new Size(bounds.w(), bounds.h());
            }
        }
        int fitting = Math.min(desktop.width() * 8 / 5 / screen.width(), desktop.height() * 8 / 5 / screen.height());
        // Whole multiples are the sharpest, but on a laptop that has no room for two, one is tiny.
        int halves = fitting == 3 ? 3 : Math.max(2, fitting / 2 * 2);
        Size wanted = Size.parse(context.recall(SIZE).orElse(""))
                .orElse(new Size(screen.width() * halves / 2, screen.height() * halves / 2));
        return new Size(
                Math.max(SMALLEST.width(), Math.min(wanted.width(), desktop.width())),
                Math.max(SMALLEST.height(), Math.min(wanted.height(), desktop.height())));
    }

    long handle() {
        return handle;
    }

    void show() {
        SDL_ShowWindow(handle);
    }

    /** Creating a renderer to find out would load a software OpenGL, which is slow to start and slow to draw. */
    boolean hasGpu() {
        return x11 != null ? x11.hasGpu() : !Sdl.isOffscreen();
    }

    /** Has {@link #isLost} report the loss of the display server, which would otherwise end the process. */
    void surviveLoss() {
        if (x11 != null) {
            x11.surviveLoss();
        }
    }

    boolean isLost() {
        return x11 != null && x11.isLost();
    }

    boolean isMinimized() {
        return (SDL_GetWindowFlags(handle) & SDL_WINDOW_MINIMIZED) != 0;
    }

    void setFullscreen(boolean on) {
        if (on == fullscreen) {
            return;
        }
        fullscreen = on;
        if (uncovered != null) {
            place(SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, uncovered);
            uncovered = null;
        } else if (on && x11 != null && !x11.hasWindowManager()) {
            coverMonitor();
        } else {
            SDL_SetWindowFullscreen(handle, on);
        }
    }

    private void coverMonitor() {
        try (MemoryStack stack = stackPush()) {
            IntBuffer width = stack.ints(0);
            IntBuffer height = stack.ints(0);
            SDL_Rect monitor = SDL_Rect.malloc(stack);
            if (SDL_GetWindowSize(handle, width, height)
                    && SDL_GetDisplayBounds(SDL_GetDisplayForWindow(handle), monitor)) {
                uncovered = new Size(width.get(0), height.get(0));
                place(monitor.x(), monitor.y(), new Size(monitor.w(), monitor.h()));
            }
        }
    }

    private void place(int x, int y, Size size) {
        SDL_SetWindowSize(handle, size.width(), size.height());
        SDL_SetWindowPosition(handle, x, y);
        SDL_SyncWindow(handle);
    }

    boolean isTextEntry() {
        return textEntry;
    }

    /** Text input stays off during play, where an input method would intercept keys or offer accents for a held one. */
    void setTextEntry(boolean on) {
        if (on != textEntry) {
            textEntry = on;
            if (on) {
                SDL_StartTextInput(handle);
            } else {
                SDL_StopTextInput(handle);
            }
        }
    }

    /** Remembers a size that the player chose. */
    void resized(Size size) {
        if (!fullscreen && (SDL_GetWindowFlags(handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0) {
            context.remember(SIZE, size.toString());
        }
    }

    @Override
    public void close() {
        if (x11 != null) {
            x11.close();
        }
        SDL_DestroyWindow(handle);
    }
}
