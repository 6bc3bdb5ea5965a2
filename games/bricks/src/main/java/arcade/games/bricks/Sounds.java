package arcade.games.bricks;

import static arcade.kit.show.Tones.fading;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;

/** The effects. */
final class Sounds {
    static final String SERVE = "serve";
    static final String FRAME = "frame";
    static final String PADDLE = "paddle";
    static final String TIP = "tip-shot";
    static final String NET = "net";
    static final String BREAK = "break";
    static final String CRACK = "crack";
    static final String CLANG = "clang";
    static final String BLAST = "blast";
    static final String POWER = "power";
    static final String SHRINK = "shrink";
    static final String LASER = "laser";
    static final String MISS = "miss";
    static final String WRECK = "wreck";
    static final String BUMPER = "bumper";
    static final String PORTAL = "portal";
    static final String UNLOCK = "unlock";
    static final String GROW = "grow";
    static final String SPARK = "spark-thrown";
    static final String STUN = "stun";
    static final String POP = "pop";
    static final String THUD = "thud";

    /** The pentatonic scale of the music's key, which breaking bricks climb as the chain grows. */
    private static final double[] SCALE = {1, 9 / 8.0, 5 / 4.0, 3 / 2.0, 5 / 3.0};

    private Sounds() {}

    /** Returns the pitch of a break that makes a chain this long. */
    static double pitch(int chain) {
        int note = (chain + 1) * 2 / 5;
        return SCALE[note % SCALE.length] * (1 << (note / SCALE.length));
    }

    static List<Resource> resources() {
        return List.of(
                Resource.tones(SERVE, fading(Wave.PULSE, 262, 784, 110, 0.25)),
                Resource.tones(FRAME, fading(Wave.TRIANGLE, 392, 392, 50, 0.3)),
                Resource.tones(PADDLE, fading(Wave.SQUARE, 196, 262, 80, 0.25)),
                Resource.tune(TIP, Tune.of(Wave.PULSE, 40, "G4 G5").withVolume(0.5)),
                Resource.tones(NET, fading(Wave.TRIANGLE, 110, 660, 240, 0.5)),
                Resource.tones(
                        BREAK, Tone.of(Wave.NOISE, 7000, 12).withVolume(0.15), fading(Wave.PULSE, 523, 523, 120, 0.22)),
                Resource.tones(
                        CRACK, fading(Wave.NOISE, 6000, 2000, 40, 0.25), fading(Wave.SQUARE, 330, 294, 50, 0.15)),
                Resource.tune(
                        CLANG,
                        Tune.of(fading(Wave.SINE, 1568, 1568, 160, 0.15)),
                        Tune.of(fading(Wave.TRIANGLE, 2210, 2210, 90, 0.12))),
                Resource.tune(
                        BLAST,
                        Tune.of(fading(Wave.NOISE, 1800, 150, 320, 0.25)),
                        Tune.of(fading(Wave.SINE, 130, 40, 260, 0.25))),
                Resource.tune(POWER, Tune.of(Wave.PULSE, 45, "C5 E5 G5 A5 C6 -").withVolume(0.5)),
                Resource.tune(
                        SHRINK, Tune.of(Wave.PULSE, 45, "C6 G5 D#5 C5 C6 -").withVolume(0.5)),
                Resource.tones(LASER, fading(Wave.SAW, 1700, 400, 90, 0.12)),
                Resource.tones(MISS, fading(Wave.TRIANGLE, 330, 110, 180, 0.3)),
                Resource.tune(
                        WRECK,
                        Tune.of(fading(Wave.NOISE, 3000, 200, 600, 0.35)),
                        Tune.of(fading(Wave.SAW, 392, 49, 700, 0.25))),
                Resource.tones(BUMPER, fading(Wave.SQUARE, 262, 1047, 70, 0.2), fading(Wave.SINE, 1047, 784, 90, 0.2)),
                Resource.tones(PORTAL, fading(Wave.SINE, 1568, 196, 90, 0.3), fading(Wave.SINE, 196, 1568, 120, 0.3)),
                Resource.tune(
                        UNLOCK, Tune.of(Wave.TRIANGLE, 50, "C5 G5 C6 E6 G6 -").withVolume(0.6)),
                Resource.tones(GROW, fading(Wave.TRIANGLE, 196, 392, 140, 0.3)),
                Resource.tones(SPARK, fading(Wave.SAW, 880, 220, 220, 0.14)),
                Resource.tones(STUN, fading(Wave.SAW, 82, 73, 400, 0.35)),
                Resource.tones(POP, fading(Wave.SINE, 392, 1319, 90, 0.35)),
                Resource.tune(
                        THUD,
                        Tune.of(fading(Wave.SINE, 98, 41, 280, 0.45)),
                        Tune.of(fading(Wave.NOISE, 500, 120, 200, 0.2))));
    }
}
