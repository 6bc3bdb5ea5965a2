package arcade.games.rocks;

import static arcade.kit.show.Tones.fading;

import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;

/** The effects, the two loops, and the notes of the pulse. */
final class Sounds {
    static final String SHOT = "shot";
    static final String BOLT = "bolt";
    static final String CRACK = "crack";
    static final String CLOSE_CALL = "close-call";
    static final String SAUCER_DOWN = "saucer-down";
    static final String WRECK = "wreck";
    static final String CRYSTAL = "crystal-taken";
    static final String DROP = "multiplier-drop";
    static final String WARP = "warp";
    static final String ARRIVE = "arrive";
    static final String ENGINE = "engine";
    static final String SIREN = "siren";
    private static final String PULSE = "pulse";

    /** The bass line, as pitches of the pulse: root, fifth, octave and minor seventh, then down by the minor third. */
    private static final double[] BASS = {1, 1.5, 2, 1.782, 1, 1.5, 1.189, 1.335};

    private Sounds() {}

    static Sound pulse(int beat) {
        return Sound.play(PULSE).withPitch(BASS[beat % BASS.length]);
    }

    static List<Resource> resources() {
        return List.of(
                Resource.tones(SHOT, fading(Wave.PULSE, 1500, 380, 100, 0.22)),
                Resource.tones(BOLT, fading(Wave.SAW, 700, 180, 200, 0.25)),
                blast(CRACK, 2200, 130, 300),
                blast(SAUCER_DOWN, 5000, 900, 550),
                blast(WRECK, 1500, 200, 1100),
                Resource.tune(CLOSE_CALL, Tune.of(Wave.SINE, 40, "E6 B6 -").withVolume(0.35)),
                Resource.tune(CRYSTAL, Tune.of(Wave.PULSE, 45, "E5 B5 E6 G#6 -").withVolume(0.45)),
                Resource.tune(DROP, Tune.of(Wave.SINE, 70, "B4 E4 -").withVolume(0.35)),
                Resource.tones(WARP, fading(Wave.SINE, 1800, 150, 220, 0.3)),
                Resource.tones(ARRIVE, fading(Wave.TRIANGLE, 200, 1400, 300, 0.3)),
                Resource.tones(ENGINE, Tone.of(Wave.NOISE, 700, 600).withVolume(0.13)),
                Resource.tones(
                        SIREN,
                        Tone.of(Wave.SINE, 500, 160).withSlideTo(750).withVolume(0.1),
                        Tone.of(Wave.SINE, 750, 160).withSlideTo(500).withVolume(0.1)),
                Resource.tune(
                        PULSE,
                        Tune.of(Tone.of(Wave.TRIANGLE, 82.4, 190).withVolume(0.3, 0)),
                        Tune.of(Tone.of(Wave.PULSE, 164.8, 110).withVolume(0.06, 0))));
    }

    private static Resource blast(String name, int noiseHertz, int toneHertz, int millis) {
        return Resource.tune(
                name,
                Tune.of(fading(Wave.NOISE, noiseHertz, noiseHertz / 8.0, millis, 0.33)),
                Tune.of(fading(Wave.TRIANGLE, toneHertz, 40, millis, 0.25)));
    }
}
