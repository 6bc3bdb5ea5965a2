package arcade.games.rocks;

import static arcade.kit.show.Tones.fading;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;

/** The effects and the two loops. */
final class Sounds {
    static final String SHOT = "shot";
    static final String BOLT = "bolt";
    static final String CRACK = "crack";
    static final String CLOSE_CALL = "close-call";
    static final String BLAST = "blast";
    static final String WRECK = "wreck";
    static final String CRYSTAL = "crystal-taken";
    static final String DROP = "multiplier-drop";
    static final String WARP = "warp";
    static final String ARRIVE = "arrive";
    static final String ENGINE = "engine";
    static final String SIREN = "siren";
    static final String CLICK = "click";
    static final String CLANG = "clang";
    static final String ALARM = "alarm";
    static final String POD = "pod-taken";

    private Sounds() {}

    static List<Resource> resources() {
        return List.of(
                Resource.tones(SHOT, fading(Wave.PULSE, 1500, 380, 100, 0.22)),
                Resource.tones(BOLT, fading(Wave.SAW, 700, 180, 200, 0.25)),
                blast(CRACK, 2200, 130, 300),
                blast(BLAST, 5000, 900, 550),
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
                Resource.tones(CLICK, fading(Wave.SQUARE, 140, 110, 35, 0.15)),
                Resource.tune(
                        CLANG,
                        Tune.of(fading(Wave.SQUARE, 620, 590, 110, 0.12)),
                        Tune.of(fading(Wave.SINE, 1710, 1650, 180, 0.2))),
                Resource.tune(ALARM, Tune.of(Wave.SQUARE, 110, "A5 . A5 . A5 .").withVolume(0.2)),
                Resource.tune(POD, Tune.of(Wave.SAW, 50, "E4 B4 E5 B4 E5 B5 -").withVolume(0.35)));
    }

    private static Resource blast(String name, int noiseHertz, int toneHertz, int millis) {
        return Resource.tune(
                name,
                Tune.of(fading(Wave.NOISE, noiseHertz, noiseHertz / 8.0, millis, 0.33)),
                Tune.of(fading(Wave.TRIANGLE, toneHertz, 40, millis, 0.25)));
    }
}
