package arcade.games.blast;

import static arcade.kit.show.Tones.fading;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;

/** The effects. */
final class Sounds {
    static final String LAY = "lay";
    static final String HISS = "hiss";
    static final String KICK = "kick";
    static final String BLAST = "blast";
    static final String POWER = "power";
    static final String WARP = "warping";
    static final String CLANG = "clang";
    static final String KNOCK_OUT = "knock-out";
    static final String POP = "pop";
    static final String SLAB = "thud";
    static final String TICK = "tick";
    static final String ALARM = "alarm";
    static final String GO = "go";
    static final String LOST = "lost";

    private Sounds() {}

    static List<Resource> resources() {
        Tone siren = Tone.of(Wave.SAW, 440, 260).withSlideTo(880).withVolume(0.2);
        return List.of(
                Resource.tones(
                        LAY, fading(Wave.TRIANGLE, 300, 130, 70, 0.5), fading(Wave.NOISE, 9000, 7000, 160, 0.06)),
                Resource.tones(HISS, fading(Wave.NOISE, 2500, 9000, 260, 0.14)),
                Resource.tones(KICK, fading(Wave.SQUARE, 170, 520, 70, 0.22)),
                Resource.tune(
                        BLAST,
                        Tune.of(fading(Wave.NOISE, 2200, 90, 520, 0.36)),
                        Tune.of(fading(Wave.SINE, 130, 34, 340, 0.45))),
                Resource.tune(POWER, Tune.of(Wave.PULSE, 42, "G5 B5 D6 G6 -").withVolume(0.4)),
                Resource.tones(WARP, fading(Wave.SINE, 300, 1800, 110, 0.3), fading(Wave.SINE, 1800, 600, 130, 0.3)),
                Resource.tune(
                        CLANG,
                        Tune.of(fading(Wave.SQUARE, 620, 590, 200, 0.16)),
                        Tune.of(fading(Wave.TRIANGLE, 1490, 1440, 260, 0.3))),
                Resource.tune(
                        KNOCK_OUT,
                        Tune.of(Wave.SQUARE, 55, "B5 F5 A5 Eb5 G5 Db5 F4 B3 - -")
                                .withVolume(0.35)),
                Resource.tones(POP, fading(Wave.SQUARE, 260, 1100, 70, 0.22), fading(Wave.PULSE, 1320, 1760, 120, 0.2)),
                Resource.tune(
                        SLAB,
                        Tune.of(fading(Wave.TRIANGLE, 120, 50, 90, 0.4)),
                        Tune.of(fading(Wave.NOISE, 900, 300, 50, 0.14))),
                Resource.tones(TICK, fading(Wave.SQUARE, 1180, 1180, 70, 0.2)),
                Resource.tones(ALARM, siren, siren, siren, siren.withFade()),
                Resource.tune(GO, Tune.of(Wave.PULSE, 60, "D5 G5 - -").withVolume(0.4)),
                Resource.tune(LOST, Tune.of(Wave.PULSE, 130, "D5 C#5 C5 B4 - -").withVolume(0.35)));
    }
}
