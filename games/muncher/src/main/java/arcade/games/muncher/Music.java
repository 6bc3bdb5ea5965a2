package arcade.games.muncher;

import arcade.api.Resource;
import arcade.api.Wave;
import arcade.kit.show.Song;
import arcade.kit.show.Song.Part;
import java.util.List;

/** A tiptoe downstairs, a waltz upstairs, a tango further on, the Baron's organ, and a gallop for a fright. */
final class Music {
    static final String GALLOP = "gallop";

    private static final Part TIPTOE = new Part("Em Em Em Em Am Em B7 Em", """
            . . E4 G4 . B4 Bb4 A4 | . G4 . E4 F#4 - . . | . . E4 G4 . B4 C5 D#5 | E5 . B4 . G4 - . . |
            . . C5 A4 . E4 F#4 G4 | . B4 . G4 E4 - . . | F#4 . A4 C5 B4 . D#4 F#4 | E4 . B3 . E4 - . . |
            """);
    private static final Part STAIRS = new Part("Am Am Em Em F#7 F#7 B7 B7", """
            A4 . B4 . C5 . E5 D#5 | E5 . C5 . A4 - . . | G4 . A4 . B4 . E5 D#5 | E5 . B4 . G4 - . . |
            F#4 . A#4 . C#5 . E5 . | F#5 F5 E5 . C#5 - . . | D#5 . B4 . A4 . F#4 . | B4 A#4 A4 G4 F#4 - . . |
            """);
    private static final Part CRUMBS = new Part("G D Em B7 C G F#7 B7", """
            B4 B4 . D5 . B4 G4 . | A4 A4 . D5 . A4 F#4 . | G4 G4 . B4 . E5 . G5 | F#5 - D#5 - B4 - . . |
            E5 E5 . G5 . E5 C5 . | D5 D5 . G5 . D5 B4 . | C#5 . A#4 . F#4 A#4 C#5 E5 | D#5 - . B4 . . B3 . |
            """);
    private static final Part WALTZ = new Part("Am Am E7 E7 E7 E7 Am Am", """
            E5 - - D#5 E5 C5 | A4 - - - C5 . | B4 - - A#4 B4 G#4 | E4 - - - . . |
            F5 - - E5 D5 B4 | G#4 - B4 - D5 - | C5 - - B4 A4 G#4 | A4 - - - . . |
            """);
    private static final Part TWIRL = new Part("Dm Dm Am Am B7 B7 E7 E7", """
            D5 F5 A5 - G#5 A5 | F5 - D5 - . . | C5 E5 A5 - G#5 A5 | E5 - C5 - . . |
            B4 D#5 F#5 - A5 - | F#5 - D#5 - B4 - | E5 - F5 - D#5 - | E5 D5 C5 B4 A4 G#4 |
            """);
    private static final Part CURTSY = new Part("F F C C Bb Bb E7 E7", """
            A4 - . C5 F5 . | A5 - - - F5 . | G4 - . C5 E5 . | G5 - - - E5 . |
            F5 - D5 - Bb4 - | D5 F5 Bb5 - A5 - | G#5 - E5 - D5 - | B4 - - - . . |
            """);
    private static final Part TANGO = new Part("Em Em B7 B7 B7 B7 Em Em", """
            B4 - - C5 B4 . E5 . | G5 - - F#5 E5 . B4 . | C5 - - B4 A4 . F#4 . | D#4 - - - . . . . |
            A4 - - B4 A4 . D#5 . | F#5 - - E5 D#5 . C5 . | B4 - - A4 G4 . F#4 . | E4 - - - . . E5 . |
            """);
    private static final Part ORGAN = new Part("Em F Em B7 Am Em F B7", """
            E5 B4 G4 B4 E5 B4 G5 B4 | F5 C5 A4 C5 F5 C5 A5 C5 | G5 E5 B4 E5 G5 E5 B5 G5 | A5 F#5 D#5 B4 A4 F#4 D#4 B3 |
            A4 - - - C5 - E5 - | G5 - - - E5 - B4 - | A5 - - - F5 - C5 - | B4 - C5 - D#5 - F#5 - |
            """);
    private static final Part RUNS = new Part("E D A B C#m A F#m B", """
            E4 G#4 B4 E5 B4 G#4 | F#4 A4 D5 F#5 D5 A4 | E4 A4 C#5 E5 C#5 A4 | F#4 B4 D#5 F#5 D#5 B4 |
            G#4 C#5 E5 G#5 E5 C#5 | A4 C#5 E5 A5 E5 C#5 | F#4 A4 C#5 F#5 C#5 A4 | B4 D#5 F#5 B5 F#5 D#5 |
            """);

    private Music() {}

    /** Returns the tune of a stage, from 0 to 3. */
    static String of(int stage) {
        return "music-" + stage;
    }

    static List<Resource> resources() {
        return List.of(
                Song.of(165, TIPTOE, STAIRS, TIPTOE, CRUMBS, STAIRS, CRUMBS)
                        .withLead(Wave.PULSE, 0.15)
                        .withBacking(Wave.TRIANGLE, 0.38, "r2 . f2 . t2 . f2 .")
                        .withDrums(0.12, ". . h . . . h .")
                        .named(of(0)),
                Song.of(160, WALTZ, TWIRL, WALTZ, CURTSY, TWIRL, CURTSY, TWIRL, WALTZ)
                        .withLead(Wave.TRIANGLE, 0.3)
                        .withBacking(Wave.TRIANGLE, 0.38, "r2 - . . . . f2 - . . . .")
                        .withBacking(Wave.PULSE, 0.07, ". . t3 . f3 .")
                        .named(of(1)),
                Song.of(160, TANGO, STAIRS, TANGO, CRUMBS, TIPTOE, STAIRS)
                        .withLead(Wave.SAW, 0.12)
                        .withBacking(Wave.TRIANGLE, 0.4, "r2 - . f2 r3 . f2 .")
                        .withDrums(0.16, "k . . s k . s .")
                        .transposed(3)
                        .named(of(2)),
                Song.of(140, ORGAN, TANGO, ORGAN, STAIRS, TIPTOE, ORGAN, STAIRS)
                        .withLead(Wave.SQUARE, 0.11)
                        .withBacking(Wave.SAW, 0.14, "r2 - - - - - f2 -")
                        .withBacking(Wave.SINE, 0.16, "t4 - - - f4 - - -")
                        .withDrums(0.2, "k . h k s . h .")
                        .transposed(-2)
                        .named(of(3)),
                Song.of(80, RUNS)
                        .withLead(Wave.PULSE, 0.16)
                        .withBacking(Wave.TRIANGLE, 0.4, "r2 . r3")
                        .named(GALLOP));
    }
}
