package arcade.kit.show;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;

/**
 * Long music from a few short parts. A part is a melody with a chord for each bar. A song plays parts in an order, and
 * adds voices that repeat a pattern under the chords. The same parts in another order, tempo and key make the next stage.
 *
 * <pre>{@code
 * Song.Part verse = new Song.Part("Am F", "A4 - C5 E5 - C5 A4 . | F5 - C5 A4 - C5 F5 . |");
 * Resource music = Song.of(180, verse, verse, chorus, verse)
 *         .withLead(Wave.PULSE, 0.14)
 *         .withBacking(Wave.TRIANGLE, 0.4, "r2 . r2 . f2 . r3 .")
 *         .withDrums(0.2, "k . h . s . h h")
 *         .transposed(2)
 *         .named("music-1");
 * }</pre>
 *
 * <p>Play it with {@link Loop#playMusic}. Six parts of eight bars of eight beats of 160 ms last a minute.
 */
public final class Song {
    private static final String SPACE = " \t\r\n|";

    /**
     * Some bars of a song.
     *
     * @param chords one for each bar: a root such as {@code C}, {@code F#} or {@code Bb}, and then nothing for major, or
     *     {@code m}, {@code 7}, {@code m7}, {@code maj7}, {@code dim}, {@code aug} or {@code sus}
     * @param melody notes as for {@link Tune#of(Wave, double, String)}, the same number of beats in each bar
     */
    public record Part(String chords, String melody) {
        /** Checks that the melody fills its bars evenly. */
        public Part {
            int bars = count(chords);
            int beats = count(melody);
            if (bars == 0 || beats == 0 || beats % bars != 0) {
                throw new IllegalArgumentException(
                        "A melody of " + beats + " beats does not fill the " + bars + " bars of \"" + chords + "\"");
            }
        }
    }

    private final double beatMillis;
    private final List<Part> parts;
    private final List<Tune> pitched;
    private final List<Tune> drums;

    private Song(double beatMillis, List<Part> parts, List<Tune> pitched, List<Tune> drums) {
        this.beatMillis = beatMillis;
        this.parts = parts;
        this.pitched = pitched;
        this.drums = drums;
    }

    /** Returns a song of these parts, with no voices yet. A beat is one word of a melody. */
    public static Song of(double beatMillis, Part... parts) {
        return new Song(beatMillis, List.of(parts), List.of(), List.of());
    }

    /** Adds a voice that plays the melody, at a volume from 0 to 1. */
    public Song withLead(Wave wave, double volume) {
        StringBuilder notes = new StringBuilder();
        for (Part part : parts) {
            notes.append(part.melody()).append(' ');
        }
        return withVoice(wave, volume, notes);
    }

    /**
     * Adds a voice that follows the chords, such as a bass or an arpeggio.
     *
     * @param pattern a word for each beat, which repeats through each part: {@code r}, {@code t}, {@code f} or {@code s}
     *     for the chord's root, third, fifth or seventh, followed by an octave; {@code -} to hold; {@code .} to rest
     */
    public Song withBacking(Wave wave, double volume, String pattern) {
        List<String> steps = words(pattern);
        Map<String, String[]> byChord = new HashMap<>();
        StringBuilder notes = new StringBuilder();
        for (Part part : parts) {
            List<String> chords = words(part.chords());
            int beatsABar = count(part.melody()) / chords.size();
            int beat = 0;
            for (String chord : chords) {
                String[] spelled = byChord.get(chord);
                if (spelled == null) {
                    spelled = Chords.spell(chord, steps);
                    byChord.put(chord, spelled);
                }
                for (int i = 0; i < beatsABar; i++) {
                    notes.append(spelled[beat++ % spelled.length]).append(' ');
                }
            }
        }
        return withVoice(wave, volume, notes);
    }

    private Song withVoice(Wave wave, double volume, StringBuilder notes) {
        Tune voice = Tune.of(wave, beatMillis, notes.toString()).withVolume(volume);
        return new Song(beatMillis, parts, plus(pitched, voice), drums);
    }

    /**
     * Adds drums.
     *
     * @param pattern a word for each beat, which repeats through each part: {@code k} for a kick, {@code s} for a snare,
     *     {@code h} for a hi-hat and {@code .} to rest
     */
    public Song withDrums(double volume, String pattern) {
        List<Tone> hits = new ArrayList<>();
        for (String word : words(pattern)) {
            Tone hit = drum(word);
            hits.add(hit);
            hits.add(Tone.rest(beatMillis - hit.millis()));
        }
        List<Tone> cycle = tune(hits).withVolume(volume).tones();
        List<Tone> tones = new ArrayList<>();
        for (Part part : parts) {
            int length = 2 * count(part.melody());
            for (int i = 0; i < length; i++) {
                tones.add(cycle.get(i % cycle.size()));
            }
        }
        return new Song(beatMillis, parts, pitched, plus(drums, tune(tones)));
    }

    private Tone drum(String word) {
        double longest = beatMillis * 3 / 4;
        return switch (word) {
            case "k" -> Tones.fading(Wave.SINE, 150, 45, Math.min(longest, 110), 1);
            case "s" -> Tones.fading(Wave.NOISE, 3000, 1800, Math.min(longest, 90), 0.45);
            case "h" -> Tones.fading(Wave.NOISE, 9000, 9000, Math.min(longest, 28), 0.22);
            case "." -> Tone.rest(longest);
            default -> throw new IllegalArgumentException("\"" + word + "\" is not a drum: write k, s, h or a dot");
        };
    }

    /** Moves the voices that it has so far up by semitones, or down if negative. Drums stay as they are. */
    public Song transposed(int semitones) {
        double ratio = StrictMath.pow(2, semitones / 12.0);
        List<Tune> moved = new ArrayList<>();
        for (Tune voice : pitched) {
            List<Tone> tones = new ArrayList<>();
            for (Tone tone : voice.tones()) {
                tones.add(
                        tone.volume() == 0
                                ? tone
                                : Tone.of(tone.wave(), tone.hertz() * ratio, tone.millis())
                                        .withVolume(tone.volume(), tone.endVolume()));
            }
            moved.add(tune(tones));
        }
        return new Song(beatMillis, parts, moved, drums);
    }

    /** Returns the sound, for a game's resources. */
    public Resource named(String name) {
        List<Tune> voices = new ArrayList<>(pitched);
        voices.addAll(drums);
        return Resource.tune(name, voices.toArray(new Tune[0]));
    }

    private static Tune tune(List<Tone> tones) {
        return Tune.of(tones.toArray(new Tone[0]));
    }

    private static List<Tune> plus(List<Tune> voices, Tune voice) {
        List<Tune> all = new ArrayList<>(voices);
        all.add(voice);
        return all;
    }

    private static int count(String words) {
        return new StringTokenizer(words, SPACE).countTokens();
    }

    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(text, SPACE); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words;
    }
}
