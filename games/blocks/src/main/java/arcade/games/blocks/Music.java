package arcade.games.blocks;

import arcade.api.Resource;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A tune of over a minute for each stage, arranged from four parts of eight bars. */
final class Music {
    private record Part(String chords, String melody) {}

    private static final Map<String, List<String>> CHORDS = Map.of(
            "Dm", List.of("D", "F", "A"),
            "Gm", List.of("G", "Bb", "D"),
            "Bb", List.of("Bb", "D", "F"),
            "F", List.of("F", "A", "C"),
            "C", List.of("C", "E", "G"),
            "A", List.of("A", "C#", "E"));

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
                arrange(0, 200, Wave.PULSE, "r2 - . . f2 - . .", ". . t4 . . . f4 .", A, B, A, C, B),
                arrange(1, 190, Wave.SQUARE, "r2 . r2 . f2 . r3 .", "r4 t4 f4 t4 r4 t4 f4 t4", C, B, C, A, D),
                arrange(2, 160, Wave.PULSE, "r2 r3 r2 r3 f2 r3 r2 r3", ". f4 t4 . r5 . f4 t4", D, A, B, D, C, B));
    }

    /** The bass and the harmony are patterns for one bar, in which r, t and f are the chord's root, third and fifth. */
    private static Resource arrange(int stage, int beat, Wave lead, String bass, String harmony, Part... parts) {
        StringBuilder melody = new StringBuilder();
        StringBuilder low = new StringBuilder();
        StringBuilder middle = new StringBuilder();
        for (Part part : parts) {
            melody.append(part.melody);
            for (String chord : part.chords.split(" ", -1)) {
                low.append(bar(bass, chord));
                middle.append(bar(harmony, chord));
            }
        }
        return Resource.tune(
                of(stage),
                Tune.of(lead, beat, melody.toString()).withVolume(0.14),
                Tune.of(Wave.TRIANGLE, beat, low.toString()).withVolume(0.4),
                Tune.of(Wave.SINE, beat, middle.toString()).withVolume(0.14));
    }

    private static String bar(String pattern, String chord) {
        List<String> notes = Objects.requireNonNull(CHORDS.get(chord));
        return pattern.replace("r", notes.get(0)).replace("t", notes.get(1)).replace("f", notes.get(2)) + " | ";
    }
}
