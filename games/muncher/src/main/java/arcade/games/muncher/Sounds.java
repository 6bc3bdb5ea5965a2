package arcade.games.muncher;

import static arcade.kit.show.Tones.fading;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;

/** The effects, a tiptoeing tune, and a gallop for when the tables are turned. */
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
    static final String TIPTOE = "tiptoe";
    static final String GALLOP = "gallop";

    private static final String MELODY = """
            .  .  E4 G4 .  B4 Bb4 A4 | .  G4 .  E4 F#4 -  .   . | .  .  E4 G4 .  B4 C5  D#5 | E5 .  B4 .  G4  - . . |
            .  .  C5 A4 .  E4 F#4 G4 | .  B4 .  G4 E4  -  .   . | F#4 . A4 C5 B4 .  D#4 F#4 | E4 .  B3 .  E4  - . . |
            """;

    private static final String BASS = """
            E2 . B2 . G2 . B2 . | E2 . B2 . D#2 . B2 . | E2 . B2 . G2 . A2 . | G2 . B2 . E2 . B2 . |
            A2 . E3 . C3 . A2 . | E2 . B2 . G2  . E2 . | A2 . F#2 . B2 . A2 . | G2 . B2 . E2 . D#2 . |
            """;

    private static final String RUNS =
            "E4 G#4 B4 E5 B4 G#4 | F#4 A4 D5 F#5 D5 A4 | E4 A4 C#5 E5 C#5 A4 | F#4 B4 D#5 F#5 D#5 B4";
    private static final String HOOVES = "E2 . E3 E2 . E3 | D2 . D3 D2 . D3 | A2 . A3 A2 . A3 | B2 . B3 B2 . B3";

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
                        TIPTOE,
                        Tune.of(Wave.PULSE, 160, MELODY).withVolume(0.15),
                        Tune.of(Wave.TRIANGLE, 160, BASS).withVolume(0.38)),
                Resource.tune(
                        GALLOP,
                        Tune.of(Wave.PULSE, 80, RUNS).withVolume(0.16),
                        Tune.of(Wave.TRIANGLE, 80, HOOVES).withVolume(0.4)));
    }
}
