package arcade.api;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** One voice of a sound that is made in code: tones, one after the other. */
public final class Tune {
    private static final String SCALE = "C D EF G A B";
    private static final int A4 = 4 * 12 + 9;

    private final List<Tone> tones;

    private Tune(List<Tone> tones) {
        this.tones = List.copyOf(tones);
    }

    /** Returns the tones in this order. */
    public static Tune of(Tone... tones) {
        return new Tune(List.of(tones));
    }

    /**
     * Reads notes that are set apart by white space, such as {@code "C4 E4 G4 - | Bb4 . F#5 -"}. Each lasts one beat and
     * decays a little. A dash holds the note before it for another beat, a dot rests for a beat, and bars are ignored.
     */
    public static Tune of(Wave wave, double beatMillis, String notes) {
        List<Tone> tones = new ArrayList<>();
        for (StringTokenizer words = new StringTokenizer(notes, " \t\r\n|"); words.hasMoreTokens(); ) {
            String word = words.nextToken();
            if (word.equals("-") && !tones.isEmpty()) {
                Tone held = tones.remove(tones.size() - 1);
                tones.add(Tone.of(held.wave(), held.hertz(), held.millis() + beatMillis)
                        .withVolume(held.volume(), held.endVolume()));
            } else if (word.equals(".")) {
                tones.add(Tone.rest(beatMillis));
            } else {
                tones.add(Tone.of(wave, hertz(word), beatMillis).withVolume(0.5, 0.2));
            }
        }
        return new Tune(tones);
    }

    private static double hertz(String note) {
        int letter = SCALE.indexOf(note.charAt(0));
        int octave = note.charAt(note.length() - 1) - '0';
        int shift = note.length() == 3 ? "b #".indexOf(note.charAt(1)) - 1 : 0;
        if (letter < 0 || octave < 0 || octave > 9 || shift < -1 || note.length() > 3) {
            throw new IllegalArgumentException("\"" + note + "\" is not a note: write it like C4, F#5 or Bb3");
        }
        return 440 * StrictMath.pow(2, (octave * 12 + letter + shift - A4) / 12.0);
    }

    /** Multiplies the loudness of every tone by a factor from 0 to 1. */
    public Tune withVolume(double factor) {
        Require.within("A tune's volume", factor, 0, 1);
        List<Tone> scaled = new ArrayList<>();
        for (Tone tone : tones) {
            scaled.add(tone.withVolume(tone.volume() * factor, tone.endVolume() * factor));
        }
        return new Tune(scaled);
    }

    public List<Tone> tones() {
        return tones;
    }
}
