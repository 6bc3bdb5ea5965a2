package arcade.runtime.assets;

import arcade.api.DisplayContext;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;

/** Renders the voices of a sound that is made in code. The same voices give the same samples on every machine. */
final class Synthesizer {
    /** The amplitude of a tone at full volume. It leaves room for music and effects to play together. */
    private static final double FULL_VOLUME = 0.5 * Short.MAX_VALUE;

    /** Pitch and envelope are worked out once for this many frames. */
    private static final int STRETCH_FRAMES = 64;

    private static final int ATTACK_FRAMES = 64;
    private static final int RELEASE_FRAMES = 192;

    /** How far a drone may be detuned to end on a whole period: five cents. */
    private static final double MAX_DETUNE = 0.003;

    private final Wavetables tables = new Wavetables();

    Clip render(String name, List<Tune> voices, Budget budget) {
        long frames = 0;
        double loudest = 0;
        for (Tune voice : voices) {
            double millis = 0;
            double volume = 0;
            for (Tone tone : voice.tones()) {
                millis += tone.millis();
                volume = Math.max(volume, Math.max(tone.volume(), tone.endVolume()));
            }
            frames = Math.max(frames, frameAt(millis));
            loudest += volume;
        }
        budget.check(name, 2 * frames);
        short[] samples = new short[(int) frames];
        double gain = Math.min(FULL_VOLUME, Short.MAX_VALUE / (loudest * Wavetables.PEAK));
        for (int i = 0; i < voices.size(); i++) {
            play(voices.get(i).tones(), new Oscillator(tables, samples, i), samples.length, gain);
        }
        return new Clip(1, samples);
    }

    /** Times are summed before they are rounded, so voices with different beats stay together. */
    private static long frameAt(double millis) {
        return Math.round(millis * (DisplayContext.SAMPLE_RATE / 1000.0));
    }

    private static void play(List<Tone> tones, Oscillator oscillator, int frames, double gain) {
        double droneTuning = droneTuning(tones, frames);
        boolean drone = droneTuning != 0;
        double millis = 0;
        for (int i = 0; i < tones.size(); i++) {
            Tone tone = tones.get(i);
            int start = (int) frameAt(millis);
            millis += tone.millis();
            boolean attack = !drone && (i == 0 || !flows(tones.get(i - 1), tone));
            boolean release = !drone && (i == tones.size() - 1 || !flows(tone, tones.get(i + 1)));
            if (attack) {
                oscillator.restart();
            }
            if (tone.volume() > 0 || tone.endVolume() > 0) {
                Note note = new Note(tone, start, (int) frameAt(millis) - start, attack, release);
                note.play(oscillator, drone ? droneTuning : 1, gain);
            }
        }
    }

    /** Says whether two tones join without a break, as in a siren or an arpeggio. A repeated note is struck anew. */
    private static boolean flows(Tone first, Tone second) {
        boolean repeated = first.hertz() == first.endHertz()
                && second.hertz() == second.endHertz()
                && first.hertz() == second.hertz();
        return first.wave() == second.wave()
                && first.endVolume() == second.volume()
                && !(repeated && first.volume() == second.volume() && second.volume() == second.endVolume())
                && first.millis() > 0
                && second.millis() > 0;
    }

    /**
     * A drone, such as an engine or a siren, sounds unbroken from start to end, so a fade there would beat in a loop.
     * Returns the factor that tunes it to a whole number of periods, or 0 if the voice is no drone or none is near 1.
     */
    private static double droneTuning(List<Tone> tones, int frames) {
        double millis = 0;
        double periods = 0;
        for (int i = 0; i < tones.size(); i++) {
            Tone tone = tones.get(i);
            if (i > 0 && !flows(tones.get(i - 1), tone)) {
                return 0;
            }
            double slide = StrictMath.log(tone.endHertz() / tone.hertz());
            double meanHertz = slide == 0 ? tone.hertz() : (tone.endHertz() - tone.hertz()) / slide;
            long start = frameAt(millis);
            millis += tone.millis();
            periods += meanHertz * (double) (frameAt(millis) - start) / DisplayContext.SAMPLE_RATE;
        }
        if (periods == 0
                || frameAt(millis) != frames
                || tones.get(0).volume() != tones.get(tones.size() - 1).endVolume()) {
            return 0;
        }
        double tuning = tones.get(0).wave() == Wave.NOISE ? 1 : Math.rint(periods) / periods;
        return Math.abs(tuning - 1) <= MAX_DETUNE ? tuning : 0;
    }

    /** A tone in its place, with a short fade at each end where it does not flow into a neighbour. */
    private record Note(Tone tone, int start, int length, boolean attack, boolean release) {
        void play(Oscillator oscillator, double tuning, double gain) {
            int stretch = Math.max(1, Math.min(STRETCH_FRAMES, length / 4));
            double slide = StrictMath.log(tone.endHertz() / tone.hertz()) / length;
            float amplitude = (float) (gain * volumeAt(0));
            for (int from = 0; from < length; from += stretch) {
                int to = Math.min(length, from + stretch);
                double bend = slide == 0 ? tuning : tuning * StrictMath.exp(slide * (from + to) / 2);
                float next = (float) (gain * volumeAt(to));
                oscillator.add(tone.wave(), tone.hertz() * bend, start + from, start + to, amplitude, next);
                amplitude = next;
            }
        }

        private double volumeAt(int frame) {
            double volume = tone.volume() + (tone.endVolume() - tone.volume()) * frame / length;
            if (attack && frame < ATTACK_FRAMES) {
                volume *= Math.min(1, frame / Math.min(ATTACK_FRAMES, length / 4.0));
            }
            if (release && length - frame < RELEASE_FRAMES) {
                volume *= Math.min(1, (length - frame) / Math.min(RELEASE_FRAMES, length / 2.0));
            }
            return volume;
        }
    }
}
