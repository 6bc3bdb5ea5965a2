package arcade.games.snake;

import static arcade.kit.show.Tones.fading;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;

/** The sound effects. */
final class Sounds {
    static final String TURN = "turn";
    static final String BITE = "bite";
    static final String TWINKLE = "twinkle";
    static final String STAR = "star-eaten";
    static final String FADE = "fade";
    static final String CRASH = "crash";
    static final String SQUEAK = "squeak";
    static final String BURROW = "burrow";
    static final String SPROUT = "sprout";
    static final String WARNING = "warning";
    static final String CLANG = "clang";

    private Sounds() {}

    static List<Resource> resources() {
        return List.of(
                Resource.tones(TURN, Tone.of(Wave.TRIANGLE, 330, 25).withVolume(0.15, 0)),
                Resource.tones(
                        BITE,
                        Tone.of(Wave.NOISE, 5000, 25).withVolume(0.25),
                        Tone.of(Wave.SQUARE, 330, 80).withSlideTo(660).withVolume(0.25, 0.05)),
                Resource.tune(TWINKLE, Tune.of(Wave.SINE, 55, "A5 D6 F6 A6 -").withVolume(0.5)),
                Resource.tune(
                        STAR, Tune.of(Wave.PULSE, 45, "D5 A5 D6 F#6 A6 D7 - -").withVolume(0.5)),
                Resource.tones(FADE, fading(Wave.SINE, 880, 220, 250, 0.25)),
                Resource.tune(
                        CRASH,
                        Tune.of(fading(Wave.NOISE, 2400, 200, 350, 0.45)),
                        Tune.of(fading(Wave.SAW, 220, 40, 450, 0.3))),
                Resource.tones(
                        SQUEAK, fading(Wave.SINE, 2200, 3000, 60, 0.25), fading(Wave.SINE, 2400, 3300, 90, 0.25)),
                Resource.tones(
                        BURROW, fading(Wave.TRIANGLE, 500, 120, 110, 0.4), fading(Wave.TRIANGLE, 120, 700, 140, 0.4)),
                Resource.tones(SPROUT, Tone.rest(120), fading(Wave.SINE, 200, 520, 90, 0.3)),
                Resource.tune(WARNING, Tune.of(Wave.SQUARE, 110, "B5 . B5 . B5").withVolume(0.25)),
                Resource.tune(
                        CLANG,
                        Tune.of(fading(Wave.NOISE, 900, 200, 160, 0.25)),
                        Tune.of(fading(Wave.SQUARE, 110, 70, 200, 0.2))));
    }
}
