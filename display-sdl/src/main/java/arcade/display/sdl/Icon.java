package arcade.display.sdl;

import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_ARGB8888;
import static org.lwjgl.sdl.SDLSurface.SDL_CreateSurface;
import static org.lwjgl.sdl.SDLSurface.SDL_DestroySurface;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_NEAREST;
import static org.lwjgl.sdl.SDLSurface.SDL_ScaleSurface;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowIcon;
import static org.lwjgl.system.MemoryUtil.memCopy;

import arcade.api.Pixels;
import arcade.api.Resource;
import org.lwjgl.sdl.SDL_Surface;

/** The window's icon: a cabinet. The desktop entry's, in dist/src/main/share, is the same picture. */
final class Icon {
    private static final int SIDE = 128;
    private static final String ART = """
            ..vvvvvvvvvvvv..
            ..vmyymyymyymv..
            ..vvvvvvvvvvvv..
            ..VnnnnnnnnnnV..
            ..VnnncnncnnnV..
            ..VnnccccccnnV..
            ..VncnccccncnV..
            ..VnnncnncnnnV..
            ..VnnnnnnnnnnV..
            .vvvrvvvvvvvvvv.
            vvvvwvvvvyvivvvv
            BBBBBBBBBBBBBBBB
            ..VVVVVVVVVVVV..
            ..VVVNoNNoNVVV..
            ..VVVNNNNNNVVV..
            ..VVVVVVVVVVVV..""";

    private Icon() {}

    static void putOn(long window) {
        Pixels art = Resource.picture("icon", ART).pixels().orElseThrow();
        SDL_Surface small = Sdl.check(SDL_CreateSurface(art.width(), art.height(), SDL_PIXELFORMAT_ARGB8888));
        memCopy(art.argb(), Sdl.pixels(small));
        // Desktops blur an icon that they must enlarge.
        SDL_Surface large = Sdl.check(SDL_ScaleSurface(small, SIDE, SIDE, SDL_SCALEMODE_NEAREST));
        SDL_SetWindowIcon(window, large);
        SDL_DestroySurface(large);
        SDL_DestroySurface(small);
    }
}
