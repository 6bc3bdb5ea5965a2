package arcade.runtime.assets;

import arcade.api.DisplayContext;
import arcade.api.Tone;
import arcade.api.Tune;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A sound that is made in code, and synthesised as it plays. The same voices give the same samples on every machine. */
public final class TuneClip implements Clip {
    public static final int MAX_VOICES = 16;
    public static final int MAX_TONES = 1_000_000;
    private static final int TONE_BYTES = 96;

    /** The amplitude of a tone at full volume. It leaves room for music and effects to play together. */
    private static final double FULL_VOLUME = 0.5 * Short.MAX_VALUE;

    private final List<Tune> tunes;
    private final List<TuneVoice> voices = new ArrayList<>();
    private final int frames;
    private final int tones;
    private final double gain;

    /**
     * Makes a clip of voices that play together.
     *
     * @throws IllegalArgumentException if it is too long or has too many tones
     */
    public TuneClip(List<Tune> tunes) {
        this.tunes = tunes;
        long count = 0;
        long longest = 0;
        double loudest = 0;
        for (Tune tune : tunes) {
            double millis = 0;
            double volume = 0;
            for (Tone tone : tune.tones()) {
                millis += tone.millis();
                volume = Math.max(volume, Math.max(tone.volume(), tone.endVolume()));
            }
            count += tune.tones().size();
            longest = Math.max(longest, TuneVoice.frameAt(millis));
            loudest += volume;
        }
        if (count > MAX_TONES) {
            throw new IllegalArgumentException("it has " + count + " tones, but a sound may have a million");
        }
        tones = (int) count;
        frames = Resampler.convertedFrames(longest, DisplayContext.SAMPLE_RATE);
        gain = Math.min(FULL_VOLUME, Short.MAX_VALUE / (loudest * Wavetables.PEAK));
    }

    /** They are placed when it is first played, which in a game's own process is never. */
    private synchronized List<TuneVoice> voices() {
        if (voices.isEmpty()) {
            for (Tune tune : tunes) {
                voices.add(new TuneVoice(tune.tones(), frames));
            }
        }
        return voices;
    }

    public List<Tune> tunes() {
        return tunes;
    }

    @Override
    public int channels() {
        return 1;
    }

    @Override
    public int frames() {
        return frames;
    }

    @Override
    public Reader open() {
        return new Playing();
    }

    @Override
    public long bytes() {
        return (long) TONE_BYTES * tones;
    }

    private final class Playing implements Reader {
        private final Synthesizer[] synthesizers = new Synthesizer[tunes.size()];

        Playing() {
            for (int i = 0; i < synthesizers.length; i++) {
                synthesizers[i] = new Synthesizer(voices().get(i), i, gain);
            }
        }

        @Override
        public void seek(int frame) {
            for (Synthesizer synthesizer : synthesizers) {
                synthesizer.seek(frame);
            }
        }

        @Override
        public void read(short[] samples, int offset, int count) {
            Arrays.fill(samples, offset, offset + count, (short) 0);
            for (Synthesizer synthesizer : synthesizers) {
                synthesizer.add(samples, offset, offset + count);
            }
        }
    }
}
