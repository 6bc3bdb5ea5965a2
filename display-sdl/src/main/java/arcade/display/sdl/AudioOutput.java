package arcade.display.sdl;

import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK;
import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_S16;
import static org.lwjgl.sdl.SDLAudio.SDL_DestroyAudioStream;
import static org.lwjgl.sdl.SDLAudio.SDL_OpenAudioDeviceStream;
import static org.lwjgl.sdl.SDLAudio.SDL_ResumeAudioStreamDevice;
import static org.lwjgl.sdl.SDLAudio.nSDL_PutAudioStreamData;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_AUDIO;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLThread.SDL_CleanupTLS;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress0;

import arcade.api.DisplayContext;
import java.nio.ShortBuffer;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDL_AudioSpec;
import org.lwjgl.sdl.SDL_AudioStreamCallback;
import org.slf4j.LoggerFactory;

/**
 * Plays the cabinet's mix. The audio device pulls each buffer on its own thread just before it is due, so nothing
 * queues up, nothing drifts, and a slow frame is not heard.
 */
final class AudioOutput implements AutoCloseable {
    /** Sample frames in one pull: under 11 ms. */
    private static final int STRETCH = 512;

    private static final int CHANNELS = 2;

    private final DisplayContext context;
    private final short[] samples = new short[STRETCH * CHANNELS];
    private final ShortBuffer buffer = BufferUtils.createShortBuffer(samples.length);
    private final CompletableFuture<Void> opened;
    private @Nullable SDL_AudioStreamCallback callback;
    private long stream;

    /** Opens the device on another thread, since a sound server can take many frames to answer. */
    AudioOutput(DisplayContext context) {
        this.context = context;
        opened = CompletableFuture.runAsync(this::open, task -> {
            Thread thread = new Thread(task, "sdl-audio-opener");
            thread.setDaemon(true);
            thread.start();
        });
    }

    private void open() {
        SDL_SetHint(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, Integer.toString(STRETCH));
        if (SDL_InitSubSystem(SDL_INIT_AUDIO)) {
            callback = SDL_AudioStreamCallback.create((unused, target, bytes, total) -> feed(target, bytes));
            try (SDL_AudioSpec format =
                    SDL_AudioSpec.malloc().set(SDL_AUDIO_S16, CHANNELS, DisplayContext.SAMPLE_RATE)) {
                stream = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, format, callback, NULL);
            }
        }
        if (stream == NULL || !SDL_ResumeAudioStreamDevice(stream)) {
            LoggerFactory.getLogger(AudioOutput.class).info("No sound: {}", SDL_GetError());
        }
        SDL_CleanupTLS();
    }

    private void feed(long target, int bytes) {
        for (int missing = bytes; missing > 0; missing -= samples.length * Short.BYTES) {
            context.readSound(samples);
            nSDL_PutAudioStreamData(target, memAddress0(buffer.put(0, samples)), samples.length * Short.BYTES);
        }
    }

    /** Once this returns, the mix is read no more. */
    @Override
    public void close() {
        opened.join();
        if (stream != NULL) {
            SDL_DestroyAudioStream(stream);
        }
        if (callback != null) {
            callback.free();
        }
    }
}
