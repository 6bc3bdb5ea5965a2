package arcade.runtime.assets;

import arcade.api.Tone;
import java.util.Arrays;

/** Plays one voice of a tune, a short stretch at a time. */
final class Synthesizer {
    /** Pitch and envelope are worked out once for this many frames. */
    private static final int STRETCH_FRAMES = 64;

    private final TuneVoice voice;
    private final double gain;
    private final short[] stretch = new short[STRETCH_FRAMES];
    private final Oscillator oscillator;

    // The note in which the next stretch lies, its place there, and the note's change of pitch in a frame.
    private int note;
    private int within;
    private double slide;

    private int stretchFrames;
    private int played;

    Synthesizer(TuneVoice voice, int number, double gain) {
        this.voice = voice;
        this.gain = gain;
        oscillator = new Oscillator(stretch, number);
    }

    /** Goes to a frame. Waves go on exactly as if they had played up to it; noise is only like it. */
    void seek(int frame) {
        oscillator.reset();
        note = voice.lastAttack(frame);
        within = 0;
        stretchFrames = 0;
        played = voice.notes.isEmpty() ? 0 : frame - voice.notes.get(note).start();
        while (played >= stretchFrames && note < voice.notes.size()) {
            played -= stretchFrames;
            nextStretch(played < STRETCH_FRAMES);
        }
    }

    /** Adds the next frames to a range of samples. */
    void add(short[] samples, int from, int to) {
        for (int at = from; at < to; ) {
            if (played >= stretchFrames) {
                if (note == voice.notes.size()) {
                    return;
                }
                nextStretch(true);
                played = 0;
            }
            for (int end = Math.min(to, at + stretchFrames - played); at < end; at++) {
                samples[at] = (short) (samples[at] + stretch[played++]);
            }
        }
    }

    private void nextStretch(boolean heard) {
        TuneVoice.Note now = voice.notes.get(note);
        Tone tone = now.tone();
        if (within == 0) {
            slide = StrictMath.log(tone.endHertz() / tone.hertz()) / now.length();
            if (now.attack()) {
                oscillator.restart();
            }
        }
        int from = within;
        int to = Math.min(now.length(), from + Math.max(1, Math.min(STRETCH_FRAMES, now.length() / 4)));
        stretchFrames = to - from;
        within = to == now.length() ? 0 : to;
        note += to == now.length() ? 1 : 0;
        double hertz =
                tone.hertz() * (slide == 0 ? voice.tuning : voice.tuning * StrictMath.exp(slide * (from + to) / 2));
        if (tone.volume() == 0 && tone.endVolume() == 0) {
            Arrays.fill(stretch, (short) 0);
        } else if (heard) {
            oscillator.play(tone.wave(), hertz, stretchFrames, (float) (gain * now.volumeAt(from)), (float)
                    (gain * now.volumeAt(to)));
        } else {
            oscillator.skip(hertz, stretchFrames);
        }
    }
}
