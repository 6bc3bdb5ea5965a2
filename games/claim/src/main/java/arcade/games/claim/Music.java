package arcade.games.claim;

import arcade.api.Resource;
import arcade.api.Wave;
import arcade.kit.show.Song;
import arcade.kit.show.Song.Part;
import java.util.List;

/** Long notes over running arpeggios: a stroll, a calypso, a night drive, and a march for the last two pictures. */
final class Music {
    private static final Part STROLL = new Part("D A Bm G D A G A", """
            F#5 - - - A5 - F#5 - | E5 - - - - - C#5 - | D5 - - - F#5 - D5 - | B4 - - - - - . . |
            A4 - D5 - F#5 - A5 - | B5 - A5 - E5 - - - | G5 - - F#5 E5 - D5 - | E5 - - - - - . . |
            """);
    private static final Part VISTA = new Part("G A F#m Bm Em A D D", """
            B5 - - - - - A5 G5 | A5 - - - E5 - - - | A5 - - - - - G5 F#5 | F#5 - - - D5 - - - |
            G5 - - - B4 - E5 - | C#5 - E5 - A5 - G5 - | F#5 - - E5 D5 - - - | - - - - . . . . |
            """);
    private static final Part SHADE = new Part("Bm F#m G D Em Bm C A", """
            . . B4 C#5 D5 - F#5 - | C#5 - - - A4 - - - | . . G4 A4 B4 - D5 - | A4 - - - F#4 - - - |
            . . E4 G4 B4 - E5 - | D5 - - - F#5 - - - | G5 - - - E5 - C5 - | C#5 - - - E5 - . . |
            """);
    private static final Part CALYPSO = new Part("D G A D D G A D", """
            A4 . D5 F#5 . D5 F#5 . | G5 . . B4 . D5 G5 . | E5 . C#5 A4 . C#5 E5 G5 | F#5 . . D5 - . . . |
            A5 . A5 F#5 . D5 F#5 . | B5 . . G5 . D5 B4 . | A4 . C#5 E5 . G5 E5 C#5 | D5 . . D5 - . . . |
            """);
    private static final Part DRIVE = new Part("Bm Bm G A Bm Bm Em F#", """
            F#5 - - B4 - - F#5 - | E5 - D5 - C#5 - D5 - | B4 - - G4 - - D5 - | C#5 - - - E5 - - - |
            F#5 - - B4 - - B5 - | A5 - F#5 - E5 - F#5 - | G5 - - E5 - - B4 - | A#4 - - - C#5 - - - |
            """);
    private static final Part MARCH = new Part("Bm C Bm C G Em F# F#", """
            B4 . B4 B4 F#5 - - - | G5 - E5 - C5 - - - | B4 . B4 B4 F#5 - B5 - | C6 - G5 - E5 - - - |
            D5 . D5 D5 G5 - B5 - | B5 - G5 - E5 - G5 - | F#5 - - - A#5 - - - | C#6 - A#5 - F#5 - C#5 - |
            """);

    private Music() {}

    static String of(Picture picture) {
        return switch (picture) {
            case MEADOW, LIGHTHOUSE -> "stroll";
            case DESERT, LAGOON, PEAKS -> "calypso";
            case AURORA, FOREST, CITY -> "drive";
            case VOLCANO, PLANET -> "march";
        };
    }

    static List<Resource> resources() {
        return List.of(
                Song.of(170, STROLL, VISTA, SHADE, STROLL, SHADE, VISTA)
                        .withLead(Wave.TRIANGLE, 0.28)
                        .withBacking(Wave.SINE, 0.14, "r4 f4 t4 f4")
                        .withBacking(Wave.TRIANGLE, 0.34, "r2 - - - - - f2 -")
                        .named(of(Picture.MEADOW)),
                Song.of(140, CALYPSO, VISTA, CALYPSO, STROLL, SHADE, CALYPSO, VISTA)
                        .withLead(Wave.PULSE, 0.13)
                        .withBacking(Wave.SINE, 0.15, ". t4 . f4 . t4 f4 .")
                        .withBacking(Wave.TRIANGLE, 0.38, "r2 - . t2 - . f2 .")
                        .withDrums(0.15, "k . h s k . s h")
                        .transposed(-2)
                        .named(of(Picture.DESERT)),
                Song.of(140, DRIVE, SHADE, DRIVE, VISTA, SHADE, DRIVE, VISTA)
                        .withLead(Wave.SAW, 0.11)
                        .withBacking(Wave.PULSE, 0.06, "r4 t4 f4 s4 f4 t4")
                        .withBacking(Wave.TRIANGLE, 0.38, "r2 r3")
                        .withDrums(0.17, "k h s h")
                        .transposed(1)
                        .named(of(Picture.AURORA)),
                Song.of(120, MARCH, DRIVE, MARCH, SHADE, DRIVE, MARCH, SHADE, DRIVE)
                        .withLead(Wave.SQUARE, 0.1)
                        .withBacking(Wave.SAW, 0.06, "r3 f3 r4 f3")
                        .withBacking(Wave.TRIANGLE, 0.4, "r2 . r2 r2 r2 . f2 .")
                        .withDrums(0.2, "k . s s k . s h")
                        .transposed(-3)
                        .named(of(Picture.VOLCANO)));
    }
}
