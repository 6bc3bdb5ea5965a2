package arcade.runtime.assets;

import arcade.api.Pixels;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLIOStream;
import org.lwjgl.sdl.SDLPixels;
import org.lwjgl.sdl.SDLSurface;
import org.lwjgl.sdl.SDL_Surface;

/** Decodes a BMP with SDL. */
final class BmpDecoder {
    private BmpDecoder() {}

    static Pixels decode(ByteBuffer file) throws IOException {
        Natives.loadSdl();
        SDL_Surface stored;
        try {
            stored = SDLSurface.SDL_LoadBMP_IO(SDLIOStream.SDL_IOFromConstMem(file), true);
        } finally {
            Reference.reachabilityFence(file);
        }
        if (stored == null) {
            throw failure();
        }
        SDL_Surface converted = SDLSurface.SDL_ConvertSurface(stored, SDLPixels.SDL_PIXELFORMAT_ARGB8888);
        SDLSurface.SDL_DestroySurface(stored);
        if (converted == null) {
            throw failure();
        }
        try {
            int width = converted.w();
            int[] argb = new int[width * converted.h()];
            IntBuffer rows = Objects.requireNonNull(converted.pixels()).asIntBuffer();
            for (int y = 0; y < converted.h(); y++) {
                rows.get(y * converted.pitch() / 4, argb, y * width, width);
            }
            return Pixels.of(width, converted.h(), argb);
        } finally {
            SDLSurface.SDL_DestroySurface(converted);
        }
    }

    private static IOException failure() {
        return Format.BMP.broken(String.valueOf(SDLError.SDL_GetError()));
    }
}
