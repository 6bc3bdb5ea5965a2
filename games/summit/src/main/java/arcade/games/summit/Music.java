package arcade.games.summit;

import arcade.api.Resource;
import arcade.api.Wave;
import arcade.kit.show.Song;
import arcade.kit.show.Song.Part;
import java.util.List;

/** A tune of over a minute for each look, one for the levels with a flood, and one for the map and the ending. */
final class Music {
    static final String DAWN = "music-dawn";

    private static final String CHASE = "music-chase";
    private static final List<String> LOOKS = List.of("music-woods", "music-mine", "music-peak");

    private static final Part WALK = new Part("G G C G Em C D D", """
            G4 - B4 D5 G5 - D5 . | E5 D5 B4 G4 A4 B4 - . | C5 - E5 G5 E5 - C5 E5 | D5 - B4 - G4 - . . |
            E5 - G5 E5 B4 - E5 G5 | A5 G5 E5 C5 E5 - G5 . | F#5 - D5 - A4 B4 C5 A4 | D5 - - - . . D4 F#4 |
            """);
    private static final Part BROOK = new Part("C D Bm Em C D G G", """
            E5 . E5 F#5 G5 - E5 . | F#5 . F#5 G5 A5 - F#5 . | B5 - F#5 - D5 - F#5 A5 | G5 - E5 - B4 - . . |
            C5 E5 G5 C6 - B5 A5 G5 | F#5 A5 D5 F#5 - E5 D5 C5 | B4 D5 G5 - A5 - F#5 - | G5 - - - . . . . |
            """);
    private static final Part CLEARING = new Part("Em Bm C G Am Em C D", """
            B4 - - E5 G5 - F#5 E5 | F#5 - - D5 B4 - - . | G4 - - C5 E5 - D5 C5 | D5 - - B4 G4 - - . |
            A4 C5 E5 - A5 - G5 E5 | G5 - E5 - B4 - G4 B4 | C5 - E5 - G5 - E5 C5 | A4 - D5 - F#5 - A5 . |
            """);
    private static final Part PICKS = new Part("Em Em C B7 Em Em Am B7", """
            E4 . G4 . B4 . A#4 B4 | . . G4 E4 G4 - . . | E4 . G4 . C5 . B4 C5 | . . B4 A4 F#4 - D#4 . |
            E4 . G4 . B4 . E5 D5 | B4 . G4 A4 B4 - . . | C5 . A4 . E5 . C5 A4 | B4 - D#5 - F#5 - . . |
            """);
    private static final Part CARTS = new Part("Am Em B7 Em C G Am B7", """
            A4 A4 C5 . E5 - D5 C5 | B4 B4 G4 . E4 - . . | F#4 A4 B4 D#5 - B4 A4 F#4 | G4 - E4 - B4 - . . |
            C5 C5 E5 . G5 - F#5 E5 | D5 D5 B4 . G4 - A4 B4 | C5 - A4 C5 E5 - C5 E5 | D#5 - - - B4 - . . |
            """);
    private static final Part DEPTHS = new Part("C C Em Em Am Am B7 B7", """
            G4 - - - E5 - - - | C5 - B4 - G4 - . . | B4 - - - G5 - - - | E5 - D5 - B4 - . . |
            C5 - - - A5 - G5 - | E5 - C5 - A4 - C5 - | B4 . B4 . D#5 . F#5 . | A5 - F#5 - D#5 - B4 . |
            """);
    private static final Part FROST = new Part("Bm Gmaj7 D A Bm Gmaj7 Em F#", """
            F#5 - - B5 - - C#6 D6 | B5 - - F#5 - - . . | A5 - - F#5 - - E5 D5 | E5 - - C#5 - - . . |
            D5 - F#5 - B5 - D6 - | F#6 - - D6 - - B5 . | G5 - B5 - E6 - D6 B5 | C#6 - - A#5 - - . . |
            """);
    private static final Part RIDGE = new Part("G A F#m Bm Em A D F#", """
            B5 - A5 G5 D5 - G5 - | C#6 - B5 A5 E5 - A5 - | C#6 - A5 - F#5 - A5 C#6 | D6 - - - B5 - . . |
            E6 - D6 B5 G5 - B5 - | A5 - C#6 - E6 - C#6 A5 | F#5 - A5 - D6 - - . | C#6 - A#5 - F#5 - . . |
            """);

    private Music() {}

    static String of(int level, boolean flood) {
        return flood ? CHASE : LOOKS.get((level - 1) / Art.LEVELS_A_LOOK);
    }

    static List<Resource> resources() {
        return List.of(
                Song.of(170, WALK, BROOK, WALK, CLEARING, BROOK, CLEARING)
                        .withLead(Wave.PULSE, 0.12)
                        .withBacking(Wave.TRIANGLE, 0.34, "r2 . f2 . r3 . f2 .")
                        .withBacking(Wave.SINE, 0.1, ". t4 . f4")
                        .withDrums(0.14, "k . h . s . h .")
                        .named(LOOKS.get(0)),
                Song.of(190, PICKS, CARTS, PICKS, DEPTHS, CARTS)
                        .withLead(Wave.SQUARE, 0.08)
                        .withBacking(Wave.TRIANGLE, 0.38, "r2 - . r2 . . f2 .")
                        .withBacking(Wave.SINE, 0.08, ". . . . . . f5 .")
                        .withDrums(0.18, "k . . h s . h .")
                        .named(LOOKS.get(1)),
                Song.of(200, FROST, RIDGE, FROST, CLEARING, RIDGE)
                        .withLead(Wave.TRIANGLE, 0.2)
                        .withBacking(Wave.TRIANGLE, 0.3, "r2 - - - - - f2 -")
                        .withBacking(Wave.SINE, 0.11, "r4 f4 t5 f4")
                        .withDrums(0.1, "k . . . h . . h")
                        .named(LOOKS.get(2)),
                Song.of(125, CARTS, PICKS, DEPTHS, CARTS, CLEARING, PICKS, CARTS, DEPTHS)
                        .withLead(Wave.SAW, 0.1)
                        .withBacking(Wave.TRIANGLE, 0.36, "r2 r2 r3 r2")
                        .withBacking(Wave.PULSE, 0.05, "f4 t4 r4 t4")
                        .transposed(3)
                        .withDrums(0.22, "k h s h k k s h")
                        .named(CHASE),
                Song.of(250, BROOK, WALK, CLEARING, BROOK)
                        .withLead(Wave.TRIANGLE, 0.24)
                        .withBacking(Wave.SINE, 0.3, "r2 - - - f2 - - -")
                        .withBacking(Wave.SINE, 0.1, "r4 t4 f4 t4")
                        .transposed(-2)
                        .named(DAWN));
    }
}
