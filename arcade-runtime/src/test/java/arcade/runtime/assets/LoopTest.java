package arcade.runtime.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import arcade.api.Resource;
import arcade.api.Sound;
import arcade.runtime.audio.Cue;
import arcade.runtime.audio.Mixer;
import arcade.runtime.audio.Soundtrack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code intro.ogg} is half a second of 300 Hz and then half a second of 900 Hz, which its tags mark as the loop. */
class LoopTest {
    @TempDir
    Path folder;

    @Test
    void anIntroPlaysOnce() throws IOException {
        Assets assets = new GameFolder(folder).load(Resource.sound("intro.ogg")).assets;
        short[] heard = listen(assets, Sound.loop("intro.ogg"), 0, 180, () -> {});

        for (int half = 0; half < 6; half++) {
            PcmClip part = new PcmClip(2, Arrays.copyOfRange(heard, 48_000 * half, 48_000 * (half + 1)));
            assertThat(Spectrum.amplitude(part, 0, half == 0 ? 300 : 900)).isGreaterThan(0.1);
            assertThat(Spectrum.amplitude(part, 0, half == 0 ? 900 : 300)).isLessThan(0.005);
        }
    }

    @Test
    void aListenerWhoJoinsLaterIsPastTheIntro() throws IOException {
        Assets assets = new GameFolder(folder).load(Resource.sound("intro.ogg")).assets;
        PcmClip heard = new PcmClip(2, listen(assets, Sound.loop("intro.ogg"), 600, 25, () -> {}));

        assertThat(Spectrum.amplitude(heard, 0, 900)).isGreaterThan(0.1);
        assertThat(Spectrum.amplitude(heard, 0, 300)).isLessThan(0.005);
    }

    @Test
    void aStreamedLoopIsTheSameAsOneThatIsHeldWhole() {
        int size = StreamedClip.BLOCK_FRAMES;
        short[] noise = new short[40 * size];
        for (int i = 0; i < noise.length; i++) {
            noise[i] = (short) ((i * i * 31) >> 19);
        }
        // It begins with a block, and is longer than the blocks that are cached.
        Loop loop = new Loop(Resampler.convertedFrames(6L * size, 44_100), 650_000);
        StreamedClip clip = new StreamedClip(1, 44_100, noise.length, Arrays.copyOf(noise, 3 * size), loop);
        Assets assets = new Assets();
        assets.put(AssetKey.clip("streamed"), clip);
        assets.put(AssetKey.clip("whole"), new PcmClip(1, 44_100, noise, loop));

        short[] streamed = listen(assets, Sound.loop("streamed"), 0, 1600, () -> {
            for (OptionalInt block = clip.takeWanted(); block.isPresent(); block = clip.takeWanted()) {
                int first = block.getAsInt() * size;
                clip.supply(block.getAsInt(), Arrays.copyOfRange(noise, first, first + size));
            }
        });
        short[] whole = listen(assets, Sound.loop("whole"), 0, 1600, () -> {});
        assertThat(Arrays.mismatch(streamed, whole)).isEqualTo(-1);
        assertThat(Arrays.copyOfRange(whole, 2 * loop.end(), 2 * loop.end() + 200))
                .isEqualTo(Arrays.copyOfRange(whole, 2 * loop.start(), 2 * loop.start() + 200));
    }

    @ParameterizedTest
    @CsvSource({
        "LOOPSTART=100 LOOPLENGTH=200, 200, 600",
        "LOOPSTART=100 LOOPEND=200, 200, 400",
        "LOOP_START=0:00.5 LOOP_END=1.0, 24000, 48000",
        "LOOPSTART=100, 200, 96000",
        "LOOPSTART=100 LOOPLENGTH=99999999999999999999, 200, 96000",
        "LOOPSTART=soon LOOPLENGTH=-4, 0, 96000",
        "LOOPSTART=48000, 0, 96000",
        "LOOPSTART=300 LOOPEND=200, 0, 96000"
    })
    void tagsAreFramesOrTimesAndThoseThatMakeNoSenseAreIgnored(String tags, int start, int end) {
        Map<String, String> comments = new HashMap<>();
        for (String tag : tags.split(" ", -1)) {
            comments.put(tag.substring(0, tag.indexOf('=')), tag.substring(tag.indexOf('=') + 1));
        }

        assertThat(new PcmClip(1, 24_000, new short[48_000], LoopTags.read(comments, 48_000, 24_000)).loop())
                .isEqualTo(new Loop(start, end));
    }

    @ParameterizedTest
    @CsvSource({"-1, 5", "5, 5", "0, 0", "6, 5", "0, 11"})
    void aLoopOutsideItsClipIsRefused(int start, int end) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new PcmClip(1, 48_000, new short[10], new Loop(start, end)));
    }

    /** Returns so many steps in stereo of a sound that began at step 0. */
    private static short[] listen(Assets assets, Sound sound, int from, int steps, Runnable eachStep) {
        Soundtrack track = new Soundtrack(assets);
        Mixer mixer = new Mixer();
        mixer.follow(track);
        short[] step = new short[2 * Soundtrack.STEP_FRAMES];
        short[] heard = new short[steps * step.length];
        for (int i = 0; i < steps; i++) {
            track.advance(from + i + 1, i == 0 ? List.of(new Cue(0, sound)) : List.of());
            mixer.read(step);
            System.arraycopy(step, 0, heard, i * step.length, step.length);
            eachStep.run();
        }
        return heard;
    }
}
