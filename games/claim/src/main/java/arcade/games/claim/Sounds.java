package arcade.games.claim;

import static arcade.kit.show.Tones.fading;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;

/** The effects and the tune. */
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
    static final String MUSIC = "music";

    private static final int BEAT_MILLIS = 150;

    private static final String MELODY = """
            E4 B4 G4 B4 F#5 - B4 G4 | E4 B4 G4 B4 E5 - . . | C4 G4 E4 G4 D5 - G4 E4 | C4 G4 E4 G4 B4 - . . |
            A3 E4 C4 E4 B4 - C5 E5 | D5 - A4 F#4 D4 - . . | B3 F#4 A4 B4 D#5 - F#5 D#5 | B4 - A4 - F#4 - . . |
            """;

    private static final String BASS = """
            E2 . E2 E3 | E2 . B2 . | C2 . C2 C3 | C2 . G2 . | A2 . A2 E2 | D2 . D2 D3 | B2 . B2 F#2 | B2 . D#2 . |
            """;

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
                Resource.tune(
                        MUSIC,
                        Tune.of(Wave.PULSE, BEAT_MILLIS, MELODY).withVolume(0.14),
                        Tune.of(Wave.TRIANGLE, 2 * BEAT_MILLIS, BASS).withVolume(0.38)));
    }
}
