package arcade.runtime.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import arcade.api.Sound;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WavRecorderTest {
    private static final List<Cue> CUES = List.of(
            new Cue(3, Sound.play("beep")),
            new Cue(12, Sound.loop("hum").withPan(-0.5)),
            new Cue(20, Sound.play("sides").withPitch(0.9)),
            new Cue(30, Sound.stop("hum")));

    @TempDir
    Path folder;

    @Test
    void anEffectBeginsOnTheFirstFrameOfItsStep() throws Exception {
        short[] samples = record(40);

        assertThat(samples).hasSize(40 * 1600);
        assertThat(Arrays.copyOf(samples, 3 * 1600)).containsOnly(0);
        assertThat(samples[3 * 1600]).isEqualTo((short) 10_000);
    }

    @Test
    void recordsWhatTheMixerPlays() throws Exception {
        Mixer mixer = new Mixer();
        Soundtrack track = new Soundtrack(Clips.assets());
        mixer.follow(track);
        short[] recorded = record(40);
        short[] heard = new short[1600];
        for (int step = 0; step < 40; step++) {
            track.advance(step + 1, cues(step, step + 1));
            mixer.read(heard, 0);
            assertThat(heard).isEqualTo(Arrays.copyOfRange(recorded, step * 1600, (step + 1) * 1600));
        }
    }

    @Test
    void theSizeOfTheBatchesChangesNothing() throws Exception {
        assertThat(record(1)).isEqualTo(record(8));
    }

    @Test
    void refusesMoreThanTheFormatHolds() throws IOException {
        try (WavRecorder recorder = new WavRecorder(folder.resolve("day.wav"), Clips.assets())) {
            assertThatIOException()
                    .isThrownBy(() -> recorder.advance(5_184_000, List.of()))
                    .withMessageContaining("4 GB");
        }
    }

    private short[] record(int batch) throws Exception {
        Path file = folder.resolve("run.wav");
        try (WavRecorder recorder = new WavRecorder(file, Clips.assets())) {
            for (int step = 0; step < 40; step += batch) {
                recorder.advance(step + batch, cues(step, step + batch));
            }
        }
        try (AudioInputStream in = AudioSystem.getAudioInputStream(file.toFile())) {
            assertThat(in.getFormat().matches(new AudioFormat(48_000, 16, 2, true, false)))
                    .isTrue();
            short[] samples = new short[2 * (int) in.getFrameLength()];
            ByteBuffer.wrap(in.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer()
                    .get(samples);
            return samples;
        }
    }

    private static List<Cue> cues(int from, int to) {
        return CUES.stream()
                .filter(cue -> cue.step() >= from && cue.step() < to)
                .toList();
    }
}
