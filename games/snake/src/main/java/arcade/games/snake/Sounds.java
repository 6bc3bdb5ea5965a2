package arcade.games.snake;

import static arcade.kit.show.Tones.fading;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;

/** The effects and the tune. */
final class Sounds {
    static final String TURN = "turn";
    static final String BITE = "bite";
    static final String TWINKLE = "twinkle";
    static final String STAR = "star-eaten";
    static final String FADE = "fade";
    static final String CRASH = "crash";
    static final String MUSIC = "music";

    private static final int BEAT_MILLIS = 170;

    private static final String MELODY = """
            D4 .  F4 G4 A4 -  Bb4 A4 | G4 F4 E4 F4 D4 -  .  .  | D4 .  F4 G4 A4 -  D5 C#5 | Bb4 A4 G4 Bb4 A4 - . . |
            G4 .  Bb4 D5 E5 - D5 Bb4 | A4 .  F4 A4 D5 -  A4 F4 | E4 F4 G4 A4 Bb4 A4 G4 E4 | F4 E4 C#4 E4 D4 - . . |
            """;

    private static final String BASS = """
            D2 . A2 . D3 . A2 . | G2 . A2 . D2 . A2 . | D2 . A2 . D3 . A2 . | G2 . D3 . A2 . E2 . |
            G2 . D3 . G2 . D3 . | D2 . A2 . D3 . A2 . | A2 . E2 . A2 . C#3 . | A2 . A2 . D2 . A2 . |
            """;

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
                Resource.tune(
                        MUSIC,
                        Tune.of(Wave.PULSE, BEAT_MILLIS, MELODY).withVolume(0.16),
                        Tune.of(Wave.TRIANGLE, BEAT_MILLIS, BASS).withVolume(0.4)));
    }
}
