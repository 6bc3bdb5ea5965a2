package arcade.display.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_AUDIO_DEVICE_REMOVED;
import static org.lwjgl.sdl.SDLEvents.SDL_PushEvent;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_OVERRIDE;
import static org.lwjgl.sdl.SDLHints.SDL_SetHintWithPriority;

import arcade.api.DisplayContext;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.sdl.SDL_Event;

/** Listens through SDL's disk driver, which writes what a device would play, at a device's pace. */
class AudioOutputTest {
    private static final int BYTES_PER_FRAME = 4;

    private final Rig rig = Rig.offscreen();
    private Path output;

    @BeforeEach
    void connect(@TempDir Path folder) {
        output = folder.resolve("sound.raw");
        rig.with("SDL_AUDIO_DRIVER", "disk").with("SDL_AUDIO_DISK_OUTPUT_FILE", output.toString());
        rig.context.setMuted(false);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void theMixIsPlayedWholeAndOnTimeWhileNoFrameIsShown() throws IOException {
        rig.open();
        Wait.until(() -> "sound", () -> {
            long read = rig.context.framesRead.get();
            long played = output.toFile().length() / BYTES_PER_FRAME;
            assertThat((read - played) * 1000 / DisplayContext.SAMPLE_RATE)
                    .as("ms waiting")
                    .isLessThan(45);
            return played > DisplayContext.SAMPLE_RATE / 3;
        });
        rig.closeDisplay();
        ShortBuffer sound = ByteBuffer.wrap(Files.readAllBytes(output))
                .order(ByteOrder.nativeOrder())
                .asShortBuffer();
        int start = 0;
        while (sound.get(start) == 0) {
            start += 2;
        }
        short[] played = new short[2 * (int) rig.context.framesRead.get()];
        sound.get(start, played);
        short[] mixed = new short[played.length];
        new TestContext(Rig.CACHE).readSound(mixed);
        assertThat(played).isEqualTo(mixed);
    }

    @Test
    void soundReturnsWhenARemovedDeviceCanBeOpenedAgain() throws IOException {
        rig.open();
        rig.stepUntil("sound", () -> output.toFile().length() > 0);
        Path next = output.resolveSibling("plugged-in/sound.raw");
        SDL_SetHintWithPriority("SDL_AUDIO_DISK_OUTPUT_FILE", next.toString(), SDL_HINT_OVERRIDE);
        try (SDL_Event removal = SDL_Event.calloc().type(SDL_EVENT_AUDIO_DEVICE_REMOVED)) {
            SDL_PushEvent(removal);
        }
        rig.stepUntil(
                "a try that fails",
                () -> Thread.getAllStackTraces().keySet().stream()
                        .noneMatch(thread -> thread.getName().equals("sdl-audio-opener")));
        long read = rig.context.framesRead.get();

        Files.createDirectory(next.getParent());
        rig.stepUntil("sound again", () -> next.toFile().length() > 0 && rig.context.framesRead.get() > read);
    }

    @Test
    void noDeviceIsOpenedWhenMuted() {
        rig.context.setMuted(true);
        rig.open().closeDisplay();
        assertThat(output).doesNotExist();
    }

    @Test
    void aDeviceThatCannotBeOpenedMeansSilence() {
        rig.with("SDL_AUDIO_DISK_OUTPUT_FILE", output.resolve("missing").toString());
        rig.open().closeDisplay();
        assertThat(rig.context.framesRead).hasValue(0);
    }
}
