package arcade.games.bricks;

import arcade.api.Resource;
import arcade.api.Wave;
import arcade.kit.show.Song;
import java.util.List;

/** A jig in six beats for each stage, and the ending's tune. All stay in C or A minor, where breaking bricks are in tune. */
final class Music {
    static final String FINALE = "finale";

    private static final Song.Part SKIP = new Song.Part("C C F C Am F G G", """
            E4 . G4 C5 . G4 | E5 - D5 C5 . . | A4 . C5 F5 . C5 | E5 - D5 C5 . G4 |
            A4 . C5 E5 . C5 | D5 - C5 A4 . . | G4 A4 B4 D5 . B4 | G4 - - . . . |
            """);
    private static final Song.Part HOP = new Song.Part("C Em F C Dm G C C", """
            G5 . E5 C5 . E5 | G5 . E5 B4 - . | A5 . F5 C5 D5 F5 | E5 - C5 G4 - . |
            F4 A4 D5 F5 . D5 | B4 . D5 G5 . F5 | E5 D5 C5 G4 . E5 | C5 - - . . . |
            """);
    private static final Song.Part STROLL = new Song.Part("F F C C Dm Am G G", """
            C5 - - A4 - C5 | F5 - E5 D5 - C5 | E5 - - C5 - G4 | E4 G4 C5 E5 - . |
            D5 - - F5 - A5 | E5 - C5 A4 - . | B4 . B4 D5 . D5 | G5 F5 E5 D5 - . |
            """);
    private static final Song.Part TIPTOE = new Song.Part("Am Am Dm Am F C Em Am", """
            A4 . . C5 . E5 | A5 . G5 E5 . . | D5 . . F5 . D5 | E5 . C5 A4 . . |
            F4 A4 C5 F5 . E5 | E5 . C5 G4 . C5 | B4 . G4 E4 G4 B4 | A4 - - . . . |
            """);
    private static final Song.Part STOMP = new Song.Part("Am G F E Am G Dm E", """
            A4 A4 A4 E5 - A4 | G4 G4 G4 D5 - G4 | F4 F4 F4 C5 - A4 | B4 - G#4 E4 - . |
            E5 A5 E5 C5 - E5 | D5 G5 D5 B4 - D5 | F5 E5 D5 A4 - D5 | E5 - - G#5 - . |
            """);
    private static final Song.Part SUNRISE = new Song.Part("C F C G C F G C", """
            G4 C5 E5 G5 - - | A5 - F5 C5 - F5 | G5 - E5 C5 - E5 | D5 - - G4 - . |
            G4 C5 E5 G5 - C6 | C6 - A5 F5 - A5 | G5 - D5 B5 - D6 | C6 - - - - - |
            """);

    private Music() {}

    static String of(int stage) {
        return "music-" + stage;
    }

    static List<Resource> resources() {
        return List.of(
                Song.of(165, SKIP, HOP, SKIP, STROLL, HOP, TIPTOE, STROLL, HOP)
                        .withLead(Wave.PULSE, 0.11)
                        .withBacking(Wave.TRIANGLE, 0.34, "r2 . . f2 . .")
                        .withBacking(Wave.SINE, 0.1, ". . t4 . . f4")
                        .named(of(0)),
                Song.of(150, STROLL, HOP, TIPTOE, SKIP, STROLL, SUNRISE, TIPTOE, SKIP, HOP)
                        .withLead(Wave.TRIANGLE, 0.26)
                        .withBacking(Wave.SQUARE, 0.06, "r2 . r3 f2 . r3")
                        .withBacking(Wave.SINE, 0.1, "r4 t4 f4 r5 f4 t4")
                        .withDrums(0.13, "k . h s . h")
                        .named(of(1)),
                Song.of(145, TIPTOE, STROLL, TIPTOE, STOMP, HOP, TIPTOE, SKIP, STOMP, TIPTOE)
                        .withLead(Wave.SQUARE, 0.08)
                        .withBacking(Wave.TRIANGLE, 0.36, "r2 . t2 f2 . t2")
                        .withBacking(Wave.PULSE, 0.04, ". f4 r5 . f4 t4")
                        .withDrums(0.15, "k . k s . h")
                        .named(of(2)),
                Song.of(128, STOMP, STOMP, TIPTOE, STOMP, STROLL, TIPTOE, STOMP, SUNRISE, TIPTOE, TIPTOE)
                        .withLead(Wave.SAW, 0.1)
                        .withBacking(Wave.TRIANGLE, 0.4, "r2 r2 r2 r3 . r2")
                        .withBacking(Wave.SQUARE, 0.04, "f3 - - r4 - -")
                        .withDrums(0.2, "k h k s h s")
                        .named(of(3)),
                Song.of(180, SUNRISE)
                        .withLead(Wave.PULSE, 0.22)
                        .withBacking(Wave.TRIANGLE, 0.5, "r2 - - f2 - -")
                        .withBacking(Wave.SINE, 0.2, "r4 t4 f4 r5 f4 t4")
                        .named(FINALE));
    }
}
