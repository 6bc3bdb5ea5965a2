package arcade.games.blast;

import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Wave;
import arcade.kit.show.Song;
import java.util.List;

/** A tune of over a minute for each theme and for the king: mostly ska, with the chords off the beat. */
final class Music {
    private static final String KING = "music-king";
    private static final String ENDING = "music-ending";
    private static final String OFFBEAT = ". t4 . f4 . t4 . f4";
    private static final String WALKING = "r2 . t2 . f2 . t2 f2";

    private static final Song.Part STROLL = new Song.Part("G G C G Em Am D D", """
            G4 . B4 D5 . B4 D5 E5 | D5 - B4 G4 . . A4 B4 | C5 . E5 G5 . E5 C5 E5 | D5 - - B4 . . G4 A4 |
            B4 . E5 . G5 F#5 E5 . | A4 . C5 . E5 D5 C5 . | F#4 A4 D5 F#5 . E5 D5 C5 | A4 - - . D4 E4 F#4 . |
            """);
    private static final Song.Part SKIP = new Song.Part("C D Bm Em C D G G", """
            . E5 E5 . G5 - E5 C5 | . F#5 F#5 . A5 - F#5 D5 | B4 D5 F#5 . B5 A5 F#5 D5 | G5 - E5 . B4 - . . |
            . C5 E5 G5 A5 G5 E5 C5 | D5 . D5 F#5 . A5 G5 F#5 | G5 . D5 . B4 D5 A4 B4 | G4 - - . . . . . |
            """);
    private static final Song.Part DRIFT = new Song.Part("Em C G D Em C Am D", """
            B5 - - G5 - - E5 - | G5 - - E5 - - C5 - | D5 - G5 - B5 - A5 G5 | A5 - - - F#5 - . . |
            E5 G5 B5 - E6 - B5 - | C6 - G5 - E5 - G5 - | A5 - E5 - C5 - E5 G5 | F#5 - - - D5 - . . |
            """);
    private static final Song.Part HAMMER = new Song.Part("Em Em G A Em Em C B", """
            E4 E4 . G4 . E4 Bb4 B4 | . E5 . D5 B4 . G4 . | G4 G4 . B4 . G4 D5 . | C#5 . A4 . E5 - C#5 . |
            E5 E5 . B4 . D5 Bb4 A4 | G4 . E4 . G4 A4 B4 . | C5 . C5 E5 . G5 E5 C5 | B4 . D#5 . F#5 - . . |
            """);
    private static final Song.Part CREEP = new Song.Part("Em B Em B Am Em F# B", """
            E5 . . G5 . . B4 . | D#5 . . F#5 . . B4 . | E5 . G5 . B5 A#5 B5 . | A5 . F#5 . D#5 - . . |
            C5 . . E5 . . A5 . | G5 . . E5 . . B4 . | A#4 . C#5 . F#5 . E5 . | D#5 - B4 - F#4 - . . |
            """);
    private static final Song.Part CHASE = new Song.Part("Am Em B Em Am C B B", """
            A5 . E5 A5 C6 B5 A5 . | G5 . E5 G5 B5 A5 G5 . | F#5 G5 A5 F#5 D#5 . B4 . | E5 F#5 G5 E5 B4 - . . |
            C5 E5 A5 E5 C5 E5 A5 B5 | C6 - G5 . E5 G5 C6 . | B5 A5 G5 F#5 G5 F#5 E5 D#5 | B4 - - . B4 C#5 D#5 . |
            """);
    private static final Song.Part BLAZE = new Song.Part("Em F Em F G F Em Em", """
            E5 - . E5 G5 . E5 . | F5 - . F5 A5 . F5 . | B5 . G5 . E5 G5 B5 . | C6 B5 A5 . F5 - . . |
            D5 G5 B5 D6 . B5 G5 . | C5 F5 A5 C6 . A5 F5 . | G5 F5 E5 . F5 E5 D5 . | E5 - - . B4 . E4 . |
            """);

    private Music() {}

    static Sound of(Theme theme, boolean hurried) {
        return loop(name(theme), hurried);
    }

    static Sound ofKing(boolean hurried) {
        return loop(KING, hurried);
    }

    static Sound ofEnding() {
        return loop(ENDING, false);
    }

    private static Sound loop(String name, boolean hurried) {
        return Sound.loop(name).withPitch(hurried ? 1.125 : 1).asMusic();
    }

    private static String name(Theme theme) {
        return "music-" + theme;
    }

    static List<Resource> resources() {
        return List.of(
                Song.of(160, STROLL, STROLL, SKIP, DRIFT, STROLL, SKIP)
                        .withLead(Wave.PULSE, 0.14)
                        .withBacking(Wave.TRIANGLE, 0.36, WALKING)
                        .withBacking(Wave.SQUARE, 0.05, OFFBEAT)
                        .withDrums(0.16, "k h s h k h s h")
                        .named(name(Theme.GARDEN)),
                Song.of(165, HAMMER, HAMMER, CHASE, HAMMER, SKIP, CHASE)
                        .withLead(Wave.SQUARE, 0.11)
                        .withBacking(Wave.SAW, 0.14, "r2 r2 . r2 . r3 s2 f2")
                        .withBacking(Wave.PULSE, 0.05, OFFBEAT)
                        .withDrums(0.2, "k . s k . k s h")
                        .transposed(-2)
                        .named(name(Theme.FOUNDRY)),
                Song.of(195, DRIFT, SKIP, DRIFT, STROLL, SKIP)
                        .withLead(Wave.SINE, 0.28)
                        .withBacking(Wave.TRIANGLE, 0.34, "r2 - - f2 - - r3 -")
                        .withBacking(Wave.TRIANGLE, 0.09, ". f5 r6 . t5 f5 . r6")
                        .withDrums(0.14, "k . h h s . h h")
                        .transposed(2)
                        .named(name(Theme.GLACIER)),
                Song.of(190, CREEP, CREEP, CHASE, CREEP, DRIFT)
                        .withLead(Wave.TRIANGLE, 0.3)
                        .withBacking(Wave.TRIANGLE, 0.36, "r2 . . . f2 . . .")
                        .withBacking(Wave.PULSE, 0.06, ". . t4 f4 . . t4 .")
                        .withDrums(0.14, "k . h . . h s .")
                        .transposed(-4)
                        .named(name(Theme.CRYPT)),
                Song.of(145, BLAZE, CHASE, BLAZE, HAMMER, CHASE, DRIFT, BLAZE)
                        .withLead(Wave.PULSE, 0.14)
                        .withBacking(Wave.TRIANGLE, 0.38, WALKING)
                        .withBacking(Wave.SAW, 0.05, OFFBEAT)
                        .withDrums(0.2, "k h s k k h s s")
                        .transposed(-3)
                        .named(name(Theme.VOLCANO)),
                Song.of(135, CREEP, BLAZE, BLAZE, CHASE, HAMMER, BLAZE, CHASE)
                        .withLead(Wave.SAW, 0.13)
                        .withBacking(Wave.TRIANGLE, 0.4, "r2 r2 r3 r2 r2 r3 f2 r3")
                        .withBacking(Wave.SQUARE, 0.05, "r4 . . f4 . . t4 .")
                        .withDrums(0.22, "k k s h k k s s")
                        .transposed(-7)
                        .named(KING),
                Song.of(140, SKIP, STROLL)
                        .withLead(Wave.PULSE, 0.18)
                        .withBacking(Wave.TRIANGLE, 0.4, WALKING)
                        .withBacking(Wave.SQUARE, 0.06, OFFBEAT)
                        .withDrums(0.18, "k h s h k k s h")
                        .transposed(5)
                        .named(ENDING));
    }
}
