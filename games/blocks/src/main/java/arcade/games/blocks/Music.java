package arcade.games.blocks;

import arcade.api.Resource;
import arcade.api.Wave;
import arcade.kit.show.Song;
import arcade.kit.show.Song.Part;
import java.util.List;

/** A tune of over a minute for each stage, arranged from four parts of eight bars. */
final class Music {
    private static final Part A = new Part("Dm Dm Bb Bb F F C A", """
            D5 . A4 D5 E5 F5 - E5 | D5 . A4 . F4 G4 A4 - | Bb4 . F4 Bb4 C5 D5 - C5 | Bb4 . F4 . D5 - - . |
            C5 . A4 C5 F5 - E5 F5 | G5 F5 E5 F5 C5 - A4 . | G4 C5 E5 G5 - E5 C5 D5 | E5 - C#5 - A4 - . . |
            """);
    private static final Part B = new Part("Gm Gm Dm Dm Bb C Dm Dm", """
            G5 - - D5 Bb4 - D5 G5 | A5 G5 F5 G5 D5 - - . | F5 - - D5 A4 - D5 F5 | G5 F5 E5 F5 A4 - - . |
            Bb4 D5 F5 Bb5 - A5 G5 F5 | E5 G5 C5 E5 G5 - F5 E5 | D5 - A4 - F5 E5 D5 C#5 | D5 - - - . . . . |
            """);
    private static final Part C = new Part("F C Dm Bb F C Bb A", """
            A4 - C5 - F5 - - G5 | E5 - C5 - G4 - - . | F4 - A4 - D5 - - E5 | F5 - D5 - Bb4 - - . |
            A4 C5 F5 A5 - G5 F5 . | G5 - E5 C5 - D5 E5 . | F5 . D5 . Bb4 C5 D5 F5 | E5 - - - C#5 - E5 . |
            """);
    private static final Part D = new Part("Dm C Bb A Dm C Gm A", """
            A5 . A5 F5 . D5 F5 A5 | G5 . G5 E5 . C5 E5 G5 | F5 . F5 D5 . Bb4 D5 F5 | E5 C#5 A4 C#5 E5 - . . |
            D5 F5 A5 F5 D6 - A5 . | C6 G5 E5 G5 C5 - E5 . | D5 G5 Bb5 G5 D5 Bb4 G4 Bb4 | A4 - C#5 - E5 - A5 . |
            """);

    private Music() {}

    static String of(int stage) {
        return "music-" + stage;
    }

    static List<Resource> resources() {
        return List.of(
                arrange(0, Song.of(200, A, B, A, C, B), Wave.PULSE, "r2 - . . f2 - . .", ". . t4 . . . f4 ."),
                arrange(1, Song.of(190, C, B, C, A, D), Wave.SQUARE, "r2 . r2 . f2 . r3 .", "r4 t4 f4 t4"),
                arrange(
                        2,
                        Song.of(160, D, A, B, D, C, B),
                        Wave.PULSE,
                        "r2 r3 r2 r3 f2 r3 r2 r3",
                        ". f4 t4 . r5 . f4 t4"));
    }

    private static Resource arrange(int stage, Song song, Wave lead, String bass, String harmony) {
        return song.withLead(lead, 0.14)
                .withBacking(Wave.TRIANGLE, 0.4, bass)
                .withBacking(Wave.SINE, 0.14, harmony)
                .named(of(stage));
    }
}
