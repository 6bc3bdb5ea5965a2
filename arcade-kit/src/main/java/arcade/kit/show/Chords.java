package arcade.kit.show;

import java.util.List;

/** Finds the notes of the chords in a {@link Song}. */
final class Chords {
    private static final List<String> NOTES = List.of("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B");
    private static final String DEGREES = "rtfs";

    private Chords() {}

    /** Returns the {@link #note} for each word of a pattern. */
    static String[] spell(String chord, List<String> pattern) {
        String[] notes = new String[pattern.size()];
        for (int i = 0; i < notes.length; i++) {
            notes[i] = note(chord, pattern.get(i));
        }
        return notes;
    }

    /** Returns the note for a word of a pattern, as {@code A2} for {@code f2} in {@code Dm}. Other words pass through. */
    static String note(String chord, String word) {
        int degree = DEGREES.indexOf(word.charAt(0));
        if (degree < 0) {
            return word;
        }
        int letter = NOTES.indexOf(chord.substring(0, 1));
        int shift = chord.startsWith("#", 1) ? 1 : chord.startsWith("b", 1) ? -1 : 0;
        List<Integer> semitones = semitones(chord.substring(shift == 0 ? 1 : 2));
        if (letter < 0 || semitones.isEmpty()) {
            throw new IllegalArgumentException("\"" + chord + "\" is not a chord: write it like C, F#m or Bb7");
        }
        return NOTES.get(Math.floorMod(letter + shift + semitones.get(degree), NOTES.size())) + word.substring(1);
    }

    private static List<Integer> semitones(String quality) {
        return switch (quality) {
            case "", "7" -> List.of(0, 4, 7, 10);
            case "m", "m7" -> List.of(0, 3, 7, 10);
            case "maj7" -> List.of(0, 4, 7, 11);
            case "dim" -> List.of(0, 3, 6, 9);
            case "aug" -> List.of(0, 4, 8, 10);
            case "sus" -> List.of(0, 5, 7, 10);
            default -> List.of();
        };
    }
}
