package arcade.games.snake;

import arcade.api.Resource;
import arcade.api.Wave;
import arcade.kit.show.Song;
import arcade.kit.show.Song.Part;
import java.util.List;

/** Jigs for the early gardens, and a snake charmer's tune for the late ones and the duel. */
final class Music {
    static final List<String> STAGES = List.of("music-morning", "music-evening", "music-night");
    static final String DUEL = "music-duel";
    static final String MATCH_POINT = "music-match-point";

    private static final Part JIG = new Part("G G C D G Em D G", """
            G4 B4 D5 G5 - D5 | B4 C5 D5 B4 - G4 | C5 E5 G5 E5 - C5 | A4 B4 C5 A4 - D4 |
            G4 B4 D5 G5 - A5 | B5 G5 E5 B4 - E5 | D5 C5 A4 F#4 - A4 | G4 - - G4 . . |
            """);
    private static final Part SKIP = new Part("C G Am Em C G A D", """
            E5 . E5 G5 E5 C5 | D5 . D5 G5 D5 B4 | C5 B4 A4 E5 - C5 | B4 G4 E4 G4 - . |
            E5 . E5 G5 A5 G5 | D5 . B4 D5 G5 D5 | C#5 E5 A5 G5 E5 C#5 | D5 - - A4 . . |
            """);
    private static final Part LULL = new Part("Em C G D Em Am B7 Em", """
            B4 - - E5 - F#5 | G5 - E5 C5 - - | B4 - D5 G5 - B4 | A4 - - F#4 - . |
            G4 - B4 E5 - G5 | A5 - E5 C5 - A4 | B4 D#5 F#5 A5 - F#5 | E5 - - - . . |
            """);
    private static final Part REEL = new Part("Em Em D D C G B7 Em", """
            E5 B4 G4 E4 G4 B4 | E5 F#5 G5 F#5 - E5 | D5 A4 F#4 D4 F#4 A4 | D5 E5 F#5 E5 - D5 |
            C5 E5 G5 C6 - G5 | B5 G5 D5 B4 - D5 | D#5 F#5 B5 A5 G5 F#5 | E5 - B4 E4 . . |
            """);
    private static final Part CHARM = new Part("E E F E Am Dm F E", """
            E5 - F5 G#5 - F5 E5 | B4 - C5 B4 - . . | A4 C5 F5 E5 F5 C5 A4 | G#4 - A4 B4 - . . |
            A4 - C5 E5 - A5 E5 | F5 - D5 A4 - D5 F5 | F5 E5 D5 C5 B4 A4 F4 | E4 - - - . . . |
            """);
    private static final Part COIL = new Part("Am Am Dm E Am F Dm E", """
            A5 . A5 G#5 A5 E5 . | C6 B5 A5 G#5 A5 - . | D5 . F5 A5 F5 D5 . | E5 F5 G#5 B5 G#5 - . |
            E5 . C5 A4 C5 E5 A5 | A5 . F5 C5 F5 A5 . | D5 E5 F5 E5 D5 C5 A4 | B4 - G#4 - E4 . . |
            """);
    private static final Part STRIKE = new Part("E F E F Dm Dm F E", """
            E4 E4 . B4 . E5 . | F4 F4 . C5 . F5 . | E5 F5 E5 B4 G#4 B4 . | F5 A5 F5 C5 A4 C5 . |
            D5 - - F5 - A5 - | D6 - A5 F5 D5 - . | C5 F5 A5 C6 B5 A5 F5 | G#5 - F5 - E5 . . |
            """);

    private Music() {}

    static List<Resource> resources() {
        return List.of(
                Song.of(170, JIG, JIG, SKIP, JIG, LULL, SKIP, REEL, JIG)
                        .withLead(Wave.PULSE, 0.15)
                        .withBacking(Wave.TRIANGLE, 0.4, "r2 - . f2 - .")
                        .withBacking(Wave.SINE, 0.14, ". t4 f4")
                        .named(STAGES.get(0)),
                Song.of(160, LULL, REEL, LULL, SKIP, REEL, REEL, JIG, LULL)
                        .withLead(Wave.SQUARE, 0.11)
                        .withBacking(Wave.TRIANGLE, 0.4, "r2 . r3 f2 . r3")
                        .withDrums(0.2, "k . h s . h")
                        .transposed(-2)
                        .named(STAGES.get(1)),
                Song.of(185, CHARM, COIL, CHARM, STRIKE, COIL, CHARM)
                        .withLead(Wave.SAW, 0.11)
                        .withBacking(Wave.TRIANGLE, 0.4, "r2 - - f2 - r3 -")
                        .withDrums(0.2, "k . h k . s .")
                        .named(STAGES.get(2)),
                duel(Song.of(160, STRIKE, COIL, STRIKE, CHARM, COIL, STRIKE, CHARM))
                        .named(DUEL),
                duel(Song.of(138, COIL, STRIKE, STRIKE, CHARM, COIL, COIL, STRIKE, CHARM))
                        .transposed(3)
                        .named(MATCH_POINT));
    }

    private static Song duel(Song song) {
        return song.withLead(Wave.PULSE, 0.14)
                .withBacking(Wave.TRIANGLE, 0.4, "r2 r2 r3 r2 r3 f2 r3")
                .withDrums(0.24, "k h h k h s h");
    }
}
