package arcade.display.sdl;

import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK;
import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_S16;
import static org.lwjgl.sdl.SDLAudio.SDL_DestroyAudioStream;
import static org.lwjgl.sdl.SDLAudio.SDL_GetCurrentAudioDriver;
import static org.lwjgl.sdl.SDLAudio.SDL_OpenAudioDeviceStream;
import static org.lwjgl.sdl.SDLAudio.SDL_ResumeAudioStreamDevice;
import static org.lwjgl.sdl.SDLAudio.nSDL_PutAudioStreamData;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_AUDIO_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_AUDIO;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;
import static org.lwjgl.sdl.SDLThread.SDL_CleanupTLS;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress0;

import arcade.api.DisplayContext;
import java.nio.ShortBuffer;
import java.util.concurrent.CompletableFuture;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDL_AudioSpec;
import org.lwjgl.sdl.SDL_AudioStreamCallback;
import org.slf4j.LoggerFactory;

/**
 * Plays the cabinet's mix. The audio device pulls each buffer on its own thread just before it is due, so nothing
 * queues up, nothing drifts, and a slow frame is not heard.
 */
final class AudioOutput implements AutoCloseable {
    /** Under 11 ms. */
    private static final int FRAMES_PER_PULL = 512;

    private static final int CHANNELS = 2;

    private static final long RETRY_NANOS = 1_000_000_000;

    private final DisplayContext context;
    private final short[] samples = new short[FRAMES_PER_PULL * CHANNELS];
    private final ShortBuffer buffer = BufferUtils.createShortBuffer(samples.length);
    private final SDL_AudioStreamCallback callback =
            SDL_AudioStreamCallback.create((unused, target, bytes, total) -> feed(target, bytes));

    /** The stream, or {@code NULL} if no device could be opened. */
    private CompletableFuture<Long> stream;

    private boolean removed;
    private boolean restarted;
    private long retryAt = System.nanoTime();

    AudioOutput(DisplayContext context) {
        this.context = context;
        SDL_SetHint(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, Integer.toString(FRAMES_PER_PULL));
        stream = start();
    }

    /**
     * SDL_init.h allows {@code SDL_InitSubSystem} only on the main thread. The device is opened on another, since that
     * can take many frames.
     */
    private CompletableFuture<Long> start() {
        if (!SDL_InitSubSystem(SDL_INIT_AUDIO)) {
            return CompletableFuture.completedFuture(failed());
        }
        // A restart keeps to this driver, or ALSA would take the card while the sound server is away.
        SDL_SetHint(SDL_HINT_AUDIO_DRIVER, SDL_GetCurrentAudioDriver());
        return CompletableFuture.supplyAsync(this::openDevice, task -> {
            Thread thread = new Thread(task, "sdl-audio-opener");
            thread.setDaemon(true);
            thread.start();
        });
    }

    private long openDevice() {
        try (SDL_AudioSpec format = SDL_AudioSpec.malloc().set(SDL_AUDIO_S16, CHANNELS, DisplayContext.SAMPLE_RATE)) {
            long opened = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, format, callback, NULL);
            if (opened == NULL) {
                return failed();
            }
            SDL_ResumeAudioStreamDevice(opened);
            return opened;
        } finally {
            SDL_CleanupTLS();
        }
    }

    private long failed() {
        if (!restarted) {
            LoggerFactory.getLogger(AudioOutput.class).info("No sound: {}", SDL_GetError());
        }
        return NULL;
    }

    /** Says that a playback device has gone. SDL does not tell whether it was the default one. */
    void deviceRemoved() {
        removed = true;
    }

    /**
     * Once a device has gone, restarts SDL's audio every second until the default device opens. SDL does not reconnect to
     * a sound server by itself.
     */
    void recover() {
        if (stream.isDone() && (removed || (restarted && stream.join() == NULL)) && System.nanoTime() - retryAt >= 0) {
            removed = false;
            restarted = true;
            closeDevice();
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
            stream = start();
            retryAt = System.nanoTime() + RETRY_NANOS;
        }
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
        closeDevice();
        callback.free();
    }

    private void closeDevice() {
        if (stream.join() != NULL) {
            SDL_DestroyAudioStream(stream.join());
        }
    }
}
