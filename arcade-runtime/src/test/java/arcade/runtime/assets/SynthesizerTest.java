package arcade.runtime.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SynthesizerTest {
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NOISE")
    void aHighNoteHasItsPitchAndNoAliases(Wave wave) {
        PcmClip clip = render(Tune.of(Tone.of(wave, 3520, 100)));

        assertThat(clip.frames()).isEqualTo(4800);
        assertThat(Spectrum.amplitude(clip, 0, 3520)).isGreaterThan(0.1);
        for (int harmonic = 7; harmonic <= 13; harmonic++) {
            assertThat(Spectrum.amplitude(clip, 0, 48_000 - 3520 * harmonic)).isLessThan(0.0001);
        }
    }

    @Test
    void notesAndTheLoopPointDoNotClick() {
        PcmClip clip = render(Tune.of(Wave.SINE, 83.3, "C3 E3 . G3 G3 - A2"));

        // Cutting a note off would leave a corner of thousands.
        assertThat(Spectrum.sharpestCorner(clip)).isLessThan(150);
    }

    @Test
    void aSirenLoopsWithNoClickAndNoDip() {
        PcmClip clip = render(Tune.of(
                Tone.of(Wave.SINE, 400, 250).withSlideTo(700),
                Tone.of(Wave.SINE, 700, 250).withSlideTo(400)));

        assertThat(Spectrum.sharpestCorner(clip)).isLessThan(100);
        for (int from = 0; from < clip.frames(); from += 60) {
            assertThat(peak(clip, from, from + 60)).isGreaterThan(8000);
        }
    }

    @Test
    void aSlideIsEvenInPitch() {
        PcmClip clip =
                render(Tune.of(Tone.of(Wave.SINE, 200, 1000).withSlideTo(3200).withFade()));
        int crossings = 0;
        for (int i = 21_600; i < 26_400; i++) {
            crossings += clip.samples()[i] < 0 && clip.samples()[i + 1] >= 0 ? 1 : 0;
        }

        assertThat(crossings * 10).isCloseTo(800, within(15));
    }

    @Test
    void voicesWithDifferentBeatsEndTogether() {
        PcmClip triplets = render(Tune.of(Wave.SQUARE, 10.01 / 3, "C5 ".repeat(3000)));
        PcmClip beats = render(Tune.of(Wave.SQUARE, 10.01, "C4 ".repeat(1000)));

        assertThat(triplets.frames()).isEqualTo(beats.frames()).isEqualTo(480_480);
    }

    @Test
    void noiseIsTheSameEveryTimeAndFollowsItsFrequency() {
        PcmClip dull = render(Tune.of(Tone.of(Wave.NOISE, 200, 100)));

        assertThat(render(Tune.of(Tone.of(Wave.NOISE, 200, 100))).samples()).isEqualTo(dull.samples());
        assertThat(peak(dull, 0, 4800)).isGreaterThan(4000);
        assertThat(Spectrum.sharpestCorner(render(Tune.of(Tone.of(Wave.NOISE, 24_000, 100)))))
                .isGreaterThan(3 * Spectrum.sharpestCorner(dull));
    }

    @ParameterizedTest
    @EnumSource
    void sixteenVoicesAtFullVolumeDoNotClip(Wave wave) {
        Tune voice = Tune.of(Tone.of(wave, 30, 300).withSlideTo(24_000).withVolume(1));
        PcmClip one = render(voice);
        PcmClip all = PcmClip.of(new TuneClip(Collections.nCopies(16, voice)));

        assertThat(peak(one, 0, one.frames())).isBetween(10_000, (int) (Wavetables.PEAK * Short.MAX_VALUE / 2));
        for (int i = 0; wave != Wave.NOISE && i < one.frames(); i++) {
            assertThat(Math.abs(all.samples()[i] - one.samples()[i] * 2 / Wavetables.PEAK))
                    .isLessThan(32);
        }
    }

    @Test
    void tonesOfNoLengthAreHarmlessAndTinyOnesSound() {
        assertThat(render(Tune.of()).frames()).isZero();
        PcmClip tick =
                render(Tune.of(Tone.rest(0), Tone.of(Wave.SQUARE, 2000, 1).withFade(), Tone.of(Wave.SAW, 1, 0)));

        assertThat(peak(tick, 0, 48)).isGreaterThan(4000);
    }

    private static PcmClip render(Tune voice) {
        return PcmClip.of(new TuneClip(List.of(voice)));
    }

    private static int peak(PcmClip clip, int from, int to) {
        int peak = 0;
        for (short sample : Arrays.copyOfRange(clip.samples(), from, to)) {
            peak = Math.max(peak, Math.abs(sample));
        }
        return peak;
    }
}
