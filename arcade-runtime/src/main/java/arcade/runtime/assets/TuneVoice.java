package arcade.runtime.assets;

import arcade.api.DisplayContext;
import arcade.api.Tone;
import arcade.api.Wave;
import java.util.ArrayList;
import java.util.List;

/** One voice of a tune, with each tone in its place. */
final class TuneVoice {
    private static final int ATTACK_FRAMES = 64;
    private static final int RELEASE_FRAMES = 192;

    /** How far a drone may be detuned to end on a whole period: five cents. */
    private static final double MAX_DETUNE = 0.003;

    /** Those that last a frame or more, end to end. */
    final List<Note> notes = new ArrayList<>();

    /** The factor on every pitch. */
    final double tuning;

    /** Places the tones of a voice in a tune of so many frames. */
    TuneVoice(List<Tone> tones, int frames) {
        double droneTuning = droneTuning(tones, frames);
        boolean drone = droneTuning != 0;
        tuning = drone ? droneTuning : 1;
        double millis = 0;
        for (int i = 0; i < tones.size(); i++) {
            Tone tone = tones.get(i);
            int start = (int) frameAt(millis);
            millis += tone.millis();
            boolean attack = !drone && (i == 0 || !flows(tones.get(i - 1), tone));
            boolean release = !drone && (i == tones.size() - 1 || !flows(tone, tones.get(i + 1)));
            if (frameAt(millis) > start) {
                notes.add(new Note(tone, start, (int) frameAt(millis) - start, attack, release));
            }
        }
    }

    /** Returns the index of the last note up to a frame that begins a new period, or 0 if none does. */
    int lastAttack(int frame) {
        int low = 0;
        for (int high = notes.size(); high - low > 1; ) {
            int middle = (low + high) >>> 1;
            if (notes.get(middle).start <= frame) {
                low = middle;
            } else {
                high = middle;
            }
        }
        while (low > 0 && !notes.get(low).attack) {
            low--;
        }
        return low;
    }

    /** Times are summed before they are rounded, so voices with different beats stay together. */
    static long frameAt(double millis) {
        return Math.round(millis * (DisplayContext.SAMPLE_RATE / 1000.0));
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
    record Note(Tone tone, int start, int length, boolean attack, boolean release) {
        double volumeAt(int frame) {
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
