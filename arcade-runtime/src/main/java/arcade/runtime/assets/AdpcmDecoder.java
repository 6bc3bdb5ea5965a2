package arcade.runtime.assets;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.sdl.SDLAudio;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLIOStream;
import org.lwjgl.sdl.SDLStdinc;
import org.lwjgl.sdl.SDL_AudioSpec;
import org.lwjgl.system.MemoryStack;

/** Decodes a WAV file of IMA or Microsoft ADPCM with SDL. */
final class AdpcmDecoder {
    private AdpcmDecoder() {}

    static short[] decode(ByteBuffer wav) throws IOException {
        Natives.loadSdl();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer decoded = stack.mallocPointer(1);
            IntBuffer bytes = stack.mallocInt(1);
            long in = SDLIOStream.SDL_IOFromConstMem(wav);
            if (!SDLAudio.SDL_LoadWAV_IO(in, true, SDL_AudioSpec.malloc(stack), decoded, bytes)) {
                throw Format.WAV.broken(String.valueOf(SDLError.SDL_GetError()));
            }
            short[] samples = new short[bytes.get(0) / 2];
            if (samples.length > 0) {
                decoded.getShortBuffer(0, samples.length).get(samples);
            }
            SDLStdinc.nSDL_free(decoded.get(0));
            return samples;
        } finally {
            Reference.reachabilityFence(wav);
        }
    }
}
