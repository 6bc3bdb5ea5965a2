package arcade.games.rocks;

import arcade.api.Resource;
import arcade.api.Wave;
import arcade.kit.show.Song;
import java.util.List;

/** A tune for each stage: long notes in E Phrygian over a pulsing bass, and a march for the mothership. */
final class Music {
    private static final Song.Part DRIFT = new Song.Part("Em Em F F Em Em Dm F", """
            B4 - - - - - E5 - | G5 - - F5 E5 - - . | C5 - - - - - F5 - | A5 - - G5 F5 - - . |
            G5 - - - B5 - - - | E5 - - - . . B4 C5 | D5 - - F5 - - A5 - | F5 - - - C5 - - . |
            """);
    private static final Song.Part BEACON = new Song.Part("Am Am Em Em C Dm F Em", """
            E5 . . E5 . . A5 - | - - G5 - E5 - - . | B4 . . B4 . . G5 - | - - F5 - E5 - - . |
            C5 - - E5 - - G5 - | A5 - - F5 - - D5 - | C5 - - A4 - - F5 - | E5 - - - - - . . |
            """);
    private static final Song.Part ORBIT = new Song.Part("C G Am Em C Dm F F", """
            G4 - C5 - E5 - - - | D5 - - B4 G4 - - . | A4 - C5 - E5 - A5 - | G5 - - - B4 - - . |
            E5 - G5 - C6 - - B5 | A5 - - F5 D5 - - . | F5 - A5 - C6 - A5 - | F5 - - - - - . . |
            """);
    private static final Song.Part ALERT = new Song.Part("Em Em Bb Bb Em Em F B", """
            E4 . E4 G4 . E4 B4 - | E4 . E4 G4 . B4 E5 - | F4 . F4 Bb4 . F4 D5 - | F5 - D5 - Bb4 - F4 . |
            E5 . E5 B4 . G4 B4 - | G5 - F5 E5 - B4 G4 . | A4 . C5 F5 . C5 A5 - | F#5 - D#5 - B4 - F#4 . |
            """);

    private Music() {}

    static String of(int stage) {
        return "music-" + stage;
    }

    static List<Resource> resources() {
        return List.of(
                Song.of(200, DRIFT, BEACON, DRIFT, ORBIT, BEACON)
                        .withLead(Wave.SINE, 0.24)
                        .withBacking(Wave.TRIANGLE, 0.42, "r2 . . r2 . . f2 .")
                        .withBacking(Wave.PULSE, 0.04, ". . r4 . . f4 . . . t4 . . r5 . . .")
                        .named(of(0)),
                Song.of(190, BEACON, ORBIT, DRIFT, ORBIT, BEACON)
                        .withLead(Wave.TRIANGLE, 0.28)
                        .withBacking(Wave.SAW, 0.1, "r2 . r2 r2 . r2 f2 .")
                        .withBacking(Wave.SINE, 0.12, "r4 f4 r5 r4 f4 r5 t4 f4")
                        .withDrums(0.14, "k . . k . . h .")
                        .transposed(-2)
                        .named(of(1)),
                Song.of(165, ORBIT, DRIFT, BEACON, ALERT, DRIFT, ORBIT)
                        .withLead(Wave.SAW, 0.1)
                        .withBacking(Wave.TRIANGLE, 0.4, "r2 r2 r3 r2 r2 r3 f2 r2")
                        .withBacking(Wave.PULSE, 0.05, "r5 . f4 r5 . f4 t4 .")
                        .withDrums(0.16, "k . h k s . h .")
                        .transposed(1)
                        .named(of(2)),
                Song.of(140, ALERT, ALERT, DRIFT, ALERT, BEACON, ORBIT, BEACON)
                        .withLead(Wave.SQUARE, 0.1)
                        .withBacking(Wave.SAW, 0.13, "r2 r2 . r2 r2 . r3 r2")
                        .withBacking(Wave.TRIANGLE, 0.25, "r3 - - f3 - - t3 -")
                        .withDrums(0.2, "k h s k k h s s")
                        .transposed(-3)
                        .named(of(3)));
    }
}
