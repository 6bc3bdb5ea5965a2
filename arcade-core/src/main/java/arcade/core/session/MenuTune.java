package arcade.core.session;

import arcade.api.Sound;
import arcade.api.Tune;
import arcade.api.Wave;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.TuneClip;
import arcade.runtime.audio.Cue;
import arcade.runtime.audio.Soundtrack;
import java.util.List;

/** The menu's music: a slow, quiet piece in D major, of 32 bars and 80 seconds. */
final class MenuTune {
    static final String PATH = "cabinet:tune";

    private static final double VOLUME = 0.3;

    /** An eighth note, at 96 beats a minute. */
    private static final double EIGHTH_MILLIS = 312.5;

    /** Each a bass note, its fifth, and the four notes of an arpeggio. */
    private static final String D = "D2 A2 D4 F#4 A4 C#5";

    private static final String E_MINOR = "E2 B2 B3 E4 G4 D5";
    private static final String F_SHARP_MINOR = "F#2 C#3 C#4 E4 F#4 A4";
    private static final String G = "G2 D3 B3 D4 F#4 G4";
    private static final String G_MINOR = "G2 D3 Bb3 D4 E4 G4";
    private static final String A = "A2 E3 C#4 E4 A4 B4";
    private static final String B_MINOR = "B2 F#2 B3 D4 F#4 A4";

    private static final List<String> CHORDS = List.of(
            D,
            B_MINOR,
            G,
            A,
            D,
            F_SHARP_MINOR,
            G,
            A,
            D,
            B_MINOR,
            E_MINOR,
            A,
            F_SHARP_MINOR,
            B_MINOR,
            G,
            A,
            G,
            A,
            F_SHARP_MINOR,
            B_MINOR,
            E_MINOR,
            F_SHARP_MINOR,
            G,
            G_MINOR,
            D,
            B_MINOR,
            G,
            A,
            E_MINOR,
            G_MINOR,
            D,
            A);

    private static final String MELODY = """
            . . . . . . . .       | . . . . . . . .        | . . . . . . . .        | . . . . . . A4 C#5
            F#5 - - E5 D5 - A4 -  | C#5 - - - - . A4 C#5   | D5 - - B4 F#5 - D5 -   | E5 - - - - - . .
            F#5 - - G5 A5 - F#5 - | D5 - - - - . B4 D5     | G5 - - F#5 E5 - B4 -   | C#5 - - D5 E5 - - .
            A5 - - F#5 E5 - C#5 - | D5 - F#5 - B4 - - .    | B4 - D5 - G5 - F#5 -   | E5 - - - - - . .
            B5 - - - A5 - F#5 G5  | A5 - - - E5 - - .      | A5 - - - F#5 - C#5 E5  | F#5 - - - D5 - - .
            G5 - F#5 - E5 - B4 -  | C#5 - E5 - A5 - - .    | B5 - - A5 G5 - D5 -    | Bb5 - - - G5 - E5 -
            F#5 - - E5 D5 - A4 -  | B4 - - - - . D5 F#5    | G5 - - F#5 D5 - B4 -   | C#5 - - - E5 - - .
            G5 - - - B4 - D5 -    | E5 - - - Bb4 - - .     | D5 - - - - - - -       | . . . . . . . .
            """;

    private MenuTune() {}

    /** Returns a soundtrack in which it loops. It needs no steps: a mixer plays on from the first. */
    static Soundtrack start(Assets assets) {
        if (assets.clip(PATH) == null) {
            assets.put(AssetKey.clip(PATH), new TuneClip(voices()));
        }
        Soundtrack soundtrack = new Soundtrack(assets);
        soundtrack.advance(
                1, List.of(new Cue(0, Sound.loop(PATH).withVolume(VOLUME).asMusic())));
        return soundtrack;
    }

    private static List<Tune> voices() {
        return List.of(
                Tune.of(Wave.TRIANGLE, EIGHTH_MILLIS, MELODY).withVolume(0.8),
                Tune.of(Wave.SINE, EIGHTH_MILLIS, accompaniment("23453434", "24354352"))
                        .withVolume(0.4),
                Tune.of(Wave.TRIANGLE, EIGHTH_MILLIS, accompaniment("0--.1-0.", "0--01--."))
                        .withVolume(0.8),
                Tune.of(Wave.PULSE, EIGHTH_MILLIS, accompaniment("........", "..4...3."))
                        .withVolume(0.1));
    }

    /** Plays a bar's pattern on each chord, and another in the middle half. A digit is a note of the chord. */
    private static String accompaniment(String outer, String middle) {
        StringBuilder notes = new StringBuilder();
        for (int bar = 0; bar < CHORDS.size(); bar++) {
            String[] chord = CHORDS.get(bar).split(" ", -1);
            String pattern = bar >= CHORDS.size() / 4 && bar < CHORDS.size() * 3 / 4 ? middle : outer;
            for (int i = 0; i < pattern.length(); i++) {
                char symbol = pattern.charAt(i);
                notes.append(Character.isDigit(symbol) ? chord[symbol - '0'] : String.valueOf(symbol))
                        .append(' ');
            }
        }
        return notes.toString();
    }
}
