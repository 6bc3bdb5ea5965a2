package arcade.games.claim;

import static arcade.kit.show.Tones.fading;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;

/** The sound effects. */
final class Sounds {
    static final String PEN = "pen";
    static final String HUM = "hum";
    static final String HISS = "hiss";
    static final String FAST_CLAIM = "fast-claim";
    static final String SLOW_CLAIM = "slow-claim";
    static final String SPARK = "spark-appears";
    static final String TRAP = "spark-trapped";
    static final String HIT = "hit";
    static final String SHATTER = "shatter";
    static final String GEM = "gem-collected";
    static final String CLOCK = "clock-collected";

    private Sounds() {}

    static List<Resource> resources() {
        return List.of(
                Resource.tune(PEN, Tune.of(Wave.SQUARE, 30, "E5 B5").withVolume(0.35)),
                Resource.tones(HUM, Tone.of(Wave.SAW, 165, 200).withVolume(0.09)),
                Resource.tones(HISS, Tone.of(Wave.NOISE, 9000, 300).withVolume(0.2)),
                Resource.tune(
                        FAST_CLAIM, Tune.of(Wave.PULSE, 45, "E5 G5 B5 E6 -").withVolume(0.5)),
                Resource.tune(
                        SLOW_CLAIM,
                        Tune.of(Wave.PULSE, 55, "E5 G#5 B5 E6 G#6 B6 - -").withVolume(0.45),
                        Tune.of(Wave.TRIANGLE, 110, "E3 B3 E4 -").withVolume(0.6)),
                Resource.tune(SPARK, Tune.of(Wave.SAW, 50, "A#5 . A#5 . A#5").withVolume(0.3)),
                Resource.tones(TRAP, fading(Wave.SQUARE, 1800, 300, 220, 0.2)),
                Resource.tones(
                        HIT, Tone.of(Wave.SAW, 900, 260).withSlideTo(1500).withVolume(0.35, 0.1)),
                Resource.tune(
                        SHATTER,
                        Tune.of(fading(Wave.NOISE, 7000, 300, 600, 0.45)),
                        Tune.of(fading(Wave.SQUARE, 330, 40, 600, 0.22))),
                Resource.tune(GEM, Tune.of(Wave.SINE, 50, "B5 E6 B6 E7 - -").withVolume(0.5)),
                Resource.tune(
                        CLOCK,
                        Tune.of(Wave.TRIANGLE, 110, "E6 . B5 . E5 . B4 -").withVolume(0.6)));
    }
}
