package arcade.runtime.audio;

import arcade.api.DisplayContext;
import arcade.api.Sound;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Clip;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which sounds of one run are playing, and where. That follows from the cues and the step number alone, however they
 * are cut into calls. One thread advances it, while a {@link Mixer} may follow it on another.
 */
public final class Soundtrack {
    /** Sample frames in a step. */
    public static final int STEP_FRAMES = DisplayContext.SAMPLE_RATE / 60;

    /** One more loop replaces the oldest. */
    static final int MAX_LOOPS = 16;

    /** One more effect replaces the one that is nearest to its end. */
    static final int MAX_EFFECTS = 32;

    /** A listener is a little behind, so an effect can still be found, and stopped, for this long after its end. */
    private static final int LINGER_FRAMES = 20 * STEP_FRAMES;

    /** The voices after a number of steps. */
    public static final class State {
        final long step;
        final Voice[] voices;

        State(long step, Voice[] voices) {
            this.step = step;
            this.voices = voices;
        }

        public long step() {
            return step;
        }

        /** Returns them in the order of their serial numbers. */
        public List<Voice> voices() {
            return List.of(voices);
        }

        /** Returns the frame at which the newest step's sound begins. */
        long frame() {
            return (step - 1) * STEP_FRAMES;
        }
    }

    private final Assets assets;
    private final List<Voice> voices = new ArrayList<>();
    private long started;
    private volatile State state = new State(0, new Voice[0]);

    public Soundtrack(Assets assets) {
        this.assets = assets;
    }

    /**
     * Moves on to where the run has completed this many steps. The cost depends on the cues, not on the steps passed.
     *
     * @param cues those of the steps since the last call, in order; one whose clip is not yet in the assets is silent
     * @throws IllegalArgumentException if the step is before the last one: going back takes a new soundtrack
     */
    public void advance(long step, List<Cue> cues) {
        if (step < state.step) {
            throw new IllegalArgumentException("A soundtrack cannot go back from step " + state.step + " to " + step);
        }
        for (Cue cue : cues) {
            long frame = cue.step() * STEP_FRAMES;
            forget(frame);
            apply(cue.sound(), frame);
        }
        forget(step * STEP_FRAMES);
        state = new State(step, voices.toArray(new Voice[0]));
    }

    /** Returns a soundtrack that goes on by itself from a step, with the voices that this one has now. */
    public Soundtrack copyAt(long step) {
        Soundtrack copy = new Soundtrack(assets);
        voices.forEach(voice -> copy.voices.add(voice.copy()));
        copy.started = started;
        copy.advance(step, List.of());
        return copy;
    }

    /** Takes on the state of a soundtrack in another process, in place of advancing. */
    public void mirror(long step, Collection<Voice> playing) {
        state = new State(step, playing.toArray(new Voice[0]));
    }

    public State state() {
        return state;
    }

    private void apply(Sound sound, long frame) {
        // Each path has a clip of its own, so the clip identifies the sound however its path is spelt.
        Clip clip = assets.clip(sound.path());
        Sound.Kind kind = sound.kind();
        Voice looping = kind == Sound.Kind.LOOP ? loopOf(clip) : null;
        boolean stopsAll = sound.stopsOthers() || kind == Sound.Kind.STOP_ALL;
        if (stopsAll || kind == Sound.Kind.STOP) {
            for (Voice voice : voices) {
                if (voice != looping && (stopsAll || voice.clip == clip)) {
                    voice.stop();
                }
            }
        }
        if (looping != null) {
            looping.change(sound, frame);
        } else if (clip != null && clip.frames() > 0 && (kind == Sound.Kind.PLAY || kind == Sound.Kind.LOOP)) {
            makeRoom(kind == Sound.Kind.LOOP, frame);
            voices.add(new Voice(++started, clip, sound, frame));
        }
    }

    private @Nullable Voice loopOf(@Nullable Clip clip) {
        for (Voice voice : voices) {
            if (voice.loops && voice.clip == clip) {
                return voice;
            }
        }
        return null;
    }

    private void makeRoom(boolean loops, long frame) {
        int playing = 0;
        Voice replaced = null;
        for (Voice voice : voices) {
            if (voice.loops == loops && !voice.isStopped() && (loops || voice.end() > frame)) {
                playing++;
                if (replaced == null || (!loops && voice.end() < replaced.end())) {
                    replaced = voice;
                }
            }
        }
        if (replaced != null && playing >= (loops ? MAX_LOOPS : MAX_EFFECTS)) {
            replaced.stop();
        }
    }

    private void forget(long frame) {
        for (int i = voices.size() - 1; i >= 0; i--) {
            Voice voice = voices.get(i);
            if (voice.isStopped() || (!voice.loops && voice.end() + LINGER_FRAMES <= frame)) {
                voices.remove(i);
            }
        }
    }
}
