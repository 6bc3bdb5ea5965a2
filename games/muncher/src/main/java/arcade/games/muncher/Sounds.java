package arcade.games.muncher;

import static arcade.kit.show.Tones.fading;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;

/** The sound effects. */
final class Sounds {
    static final String NIBBLE = "nibble";
    static final String POWER = "power";
    static final String GULP = "gulp";
    static final String FEAST = "feast";
    static final String RIPE = "ripe";
    static final String JUICE = "juice";
    static final String FADE = "fade";
    static final String GROWL = "growl";
    static final String CAUGHT = "caught";
    static final String WILT = "wilt";
    static final String UNLOCK = "unlock";
    static final String SHIMMER = "shimmer";

    private Sounds() {}

    static List<Resource> resources() {
        return List.of(
                Resource.tones(
                        NIBBLE,
                        Tone.of(Wave.NOISE, 4000, 10).withVolume(0.12),
                        Tone.of(Wave.TRIANGLE, 494, 55).withSlideTo(660).withVolume(0.35, 0.05)),
                Resource.tones(
                        POWER, Tone.of(Wave.SAW, 110, 320).withSlideTo(880).withVolume(0.35, 0.1)),
                Resource.tones(
                        GULP,
                        Tone.of(Wave.SQUARE, 520, 80).withSlideTo(160).withVolume(0.28),
                        Tone.of(Wave.SQUARE, 160, 180).withSlideTo(1200).withVolume(0.28, 0.05)),
                Resource.tune(
                        FEAST,
                        Tune.of(Wave.PULSE, 60, ". . . E5 G#5 B5 E6 B5 E6 G#6 - -")
                                .withVolume(0.6)),
                Resource.tune(RIPE, Tune.of(Wave.SINE, 70, "B5 E6 B6 -").withVolume(0.55)),
                Resource.tune(
                        JUICE, Tune.of(Wave.PULSE, 45, "G5 B5 D6 G6 D6 B6 - -").withVolume(0.55)),
                Resource.tones(FADE, fading(Wave.SINE, 990, 330, 280, 0.25)),
                Resource.tones(
                        GROWL,
                        Tone.of(Wave.SAW, 70, 200).withSlideTo(140).withVolume(0.35),
                        fading(Wave.SAW, 140, 55, 300, 0.35)),
                Resource.tones(CAUGHT, fading(Wave.NOISE, 3000, 300, 260, 0.5)),
                Resource.tune(
                        WILT,
                        Tune.of(Wave.PULSE, 100, "B4 G4 Bb4 F#4 A4 F4 E4 - E3").withVolume(0.55)),
                Resource.tune(
                        UNLOCK, Tune.of(Wave.SQUARE, 50, "E4 . B4 . E5 B5 -").withVolume(0.4)),
                Resource.tune(
                        SHIMMER,
                        Tune.of(Wave.SINE, 30, "B6 E6 G6 B5 E6 G5 B5 E6 B6").withVolume(0.5)));
    }
}
