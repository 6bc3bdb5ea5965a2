package arcade.display.sdl;

import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_ARGB8888;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_XRGB8888;
import static org.lwjgl.sdl.SDLSurface.SDL_BlitSurface;
import static org.lwjgl.sdl.SDLSurface.SDL_CreateSurface;
import static org.lwjgl.sdl.SDLSurface.SDL_DestroySurface;
import static org.lwjgl.sdl.SDLSurface.SDL_FillSurfaceRect;
import static org.lwjgl.sdl.SDLSurface.SDL_MapSurfaceRGB;
import static org.lwjgl.sdl.SDLVideo.SDL_DestroyWindowSurface;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowSurface;
import static org.lwjgl.sdl.SDLVideo.SDL_UpdateWindowSurface;
import static org.lwjgl.sdl.SDLVideo.SDL_UpdateWindowSurfaceRects;
import static org.lwjgl.system.MemoryStack.stackPush;

import arcade.api.Area;
import arcade.api.Pixels;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_Surface;
import org.lwjgl.system.MemoryStack;

/** Scales on the processor, straight into the window's memory, and hands over only the rectangles that changed. */
final class SurfaceScreen implements Screen {
    private final long window;
    private @Nullable Scaler scaler;

    /** What is painted on when the window's own pixels are not in our format, as on a 16-bit screen. */
    private @Nullable SDL_Surface staging;

    SurfaceScreen(long window) {
        this.window = window;
        surface();
    }

    @Override
    public Size size() {
        SDL_Surface surface = surface();
        return new Size(surface.w(), surface.h());
    }

    @Override
    public void reset(Layout layout, Pixels source) {
        SDL_Surface surface = surface();
        dropStaging();
        if (surface.format() != SDL_PIXELFORMAT_XRGB8888 && surface.format() != SDL_PIXELFORMAT_ARGB8888) {
            staging = Sdl.check(SDL_CreateSurface(surface.w(), surface.h(), SDL_PIXELFORMAT_XRGB8888));
        }
        SDL_FillSurfaceRect(surface, null, SDL_MapSurfaceRGB(surface, (byte) 0, (byte) 0, (byte) 0));
        scaler = new Scaler(layout);
        paint(source, layout.source().area(), surface);
        SDL_UpdateWindowSurface(window);
    }

    @Override
    public void update(Pixels source, List<Area> damage) {
        SDL_Surface surface = surface();
        try (SDL_Rect.Buffer rectangles = SDL_Rect.malloc(damage.size())) {
            for (int i = 0; i < damage.size(); i++) {
                Sdl.set(rectangles.get(i), paint(source, damage.get(i), surface));
            }
            SDL_UpdateWindowSurfaceRects(window, rectangles);
        }
    }

    private Area paint(Pixels source, Area area, SDL_Surface surface) {
        SDL_Surface target = staging != null ? staging : surface;
        Area painted = Objects.requireNonNull(scaler).paint(source.argb(), area, Sdl.pixels(target), target.pitch());
        if (staging != null) {
            try (MemoryStack stack = stackPush()) {
                SDL_Rect rectangle = Sdl.set(SDL_Rect.malloc(stack), painted);
                SDL_BlitSurface(staging, rectangle, surface, rectangle);
            }
        }
        return painted;
    }

    /** SDL replaces the surface when the window's size changes, so it is never kept. */
    private SDL_Surface surface() {
        return Sdl.check(SDL_GetWindowSurface(window));
    }

    private void dropStaging() {
        if (staging != null) {
            SDL_DestroySurface(staging);
            staging = null;
        }
    }

    @Override
    public void close() {
        dropStaging();
        SDL_DestroyWindowSurface(window);
    }
}
