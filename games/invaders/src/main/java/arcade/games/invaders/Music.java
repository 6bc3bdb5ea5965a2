package arcade.games.invaders;

import arcade.api.Resource;
import arcade.api.Wave;
import arcade.kit.show.Song;
import arcade.kit.show.Song.Part;
import java.util.List;

/** A slow march over a pulsing bass for the first waves, a quicker one for the later, and a third for the bosses. */
final class Music {
    private static final String EARLY = "music-early";
    private static final String LATE = "music-late";
    private static final String BOSS = "music-boss";

    private static final Part WATCH = new Part("Cm Cm Ab Ab Fm Fm G G", """
            C4 - - - - - G4 - | Eb4 - - - . . . . | C4 - - - - - Ab4 - | Eb4 - - - . . . . |
            F4 - - - Ab4 - C5 - | Db5 - - - C5 - - - | B4 - - - G4 - D4 - | G4 - - - . . . . |
            """);
    private static final Part SIGNAL = new Part("Cm Eb Bb Fm Cm Eb Db G", """
            G5 . G5 . . C5 Eb5 . | G5 . Bb5 - G5 . . . | F5 . F5 . . Bb4 D5 . | F5 . Ab5 - F5 . . . |
            Eb5 . Eb5 . . G4 C5 . | Eb5 . G5 - Bb5 - G5 . | Ab5 - F5 - Db5 - F5 - | D5 - B4 - G4 - . . |
            """);
    private static final Part RALLY = new Part("Ab Bb Cm Cm Ab Bb Eb G", """
            C5 - - Eb5 - - Ab5 - | Bb5 - - F5 - - D5 - | Eb5 - D5 - C5 - G4 - | C5 - - - . . G4 Bb4 |
            C5 - - Eb5 - - Ab5 - | Bb5 - - Ab5 - - F5 - | G5 - - Eb5 - - Bb5 - | B5 - - G5 - - D5 - |
            """);
    private static final Part ALARM = new Part("Cm Cm Db Db Cm Cm Gdim G", """
            C5 C5 . F#5 G5 . C5 . | Eb5 D5 C5 . G4 - . . | Db5 Db5 . G5 Ab5 . Db5 . | F5 Eb5 Db5 . Ab4 - . . |
            C5 Eb5 G5 C6 B5 G5 Eb5 B4 | C5 Eb5 G5 C6 - - . . | Db6 Bb5 G5 E5 Db5 Bb4 G4 E4 | G4 - B4 - D5 - F5 - |
            """);

    private Music() {}

    static String of(Level level) {
        return level.plan().boss() != null ? BOSS : level.number() < 5 ? EARLY : LATE;
    }

    static List<Resource> resources() {
        return List.of(
                Song.of(210, WATCH, SIGNAL, WATCH, RALLY, SIGNAL)
                        .withLead(Wave.TRIANGLE, 0.26)
                        .withBacking(Wave.SAW, 0.1, "r2 r2 . r2")
                        .withBacking(Wave.SINE, 0.08, ". . r5 f5 . . t5 .")
                        .named(EARLY),
                Song.of(165, SIGNAL, RALLY, WATCH, SIGNAL, RALLY, RALLY)
                        .withLead(Wave.SQUARE, 0.09)
                        .withBacking(Wave.SAW, 0.12, "r2 r2 r3 r2")
                        .withBacking(Wave.SINE, 0.1, "r4 f4 s4 t5")
                        .withDrums(0.2, "k . h . s . h h")
                        .transposed(2)
                        .named(LATE),
                Song.of(135, ALARM, ALARM, WATCH, ALARM, RALLY, SIGNAL, ALARM)
                        .withLead(Wave.SAW, 0.11)
                        .withBacking(Wave.PULSE, 0.14, "r2 r2 r2 f2 r2 r2 r3 f2")
                        .withDrums(0.26, "k h s h k k s h")
                        .transposed(-1)
                        .named(BOSS));
    }
}
