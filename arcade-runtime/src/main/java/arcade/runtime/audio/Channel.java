package arcade.runtime.audio;

import org.jspecify.annotations.Nullable;

/** Plays one voice at a time, at the mixer's speed. */
final class Channel {
    /** An effect fades over its last frames, in case its clip ends in the middle of a wave. */
    private static final int TAIL_FRAMES = 64;

    private final Ramp left = new Ramp();
    private final Ramp right = new Ramp();
    private final short[] ring = SampleWindow.newRing();
    private @Nullable Voice voice;
    private @Nullable SampleWindow window;

    /** In the clip, counted on through the repeats of a loop. */
    private double position;

    private boolean released;

    /** Returns what is playing, or null if the channel is free. */
    @Nullable
    Voice voice() {
        return voice;
    }

    /** Starts with the full attack at position 0, and fades in anywhere else. */
    void start(Voice voice, double position, float musicVolume, float effectsVolume) {
        this.voice = voice;
        this.position = position;
        released = false;
        window = null;
        Voice.Setting setting = voice.setting();
        float gain = position != 0 ? 0 : setting.music() ? musicVolume : effectsVolume;
        left.jumpTo(gain * setting.left());
        right.jumpTo(gain * setting.right());
    }

    /** Fades out, and is then free. */
    void release() {
        released = true;
    }

    boolean isReleased() {
        return released || (voice != null && voice.isStopped());
    }

    /** Notes that the listener has been hearing silence: what goes on fades in, and what was ending is gone. */
    void rejoin() {
        left.jumpTo(0);
        right.jumpTo(0);
        if (isReleased()) {
            free();
        }
    }

    private void free() {
        voice = null;
        window = null;
    }

    /** Adds the next frames to a stereo mix. */
    void addTo(float[] mix, int frames, double speed, float musicVolume, float effectsVolume) {
        Voice playing = voice;
        if (playing == null) {
            return;
        }
        Voice.Setting setting = playing.setting();
        boolean ending = isReleased();
        float gain = ending ? 0 : setting.music() ? musicVolume : effectsVolume;
        left.glideTo(gain * setting.left());
        right.glideTo(gain * setting.right());
        if (window == null) {
            window = new SampleWindow(playing.clip, playing.loops, (long) position, ring);
        }
        SampleWindow samples = window;
        boolean mono = playing.clip.channels() == 1;
        double end = playing.loops ? Double.POSITIVE_INFINITY : playing.clip.frames();
        double stride = setting.pitch() * speed;
        if (!samples.has(frames * stride)) {
            // Streamed music that has just been sought, or is late, keeps its place and fades in once it is there.
            position += frames * stride;
            window = null;
            rejoin();
            if (position >= end) {
                free();
            }
            return;
        }
        for (int i = 0; i < frames && position < end; i++) {
            float tail = playing.loops ? 1 : (float) Math.min(1, (end - position) / (TAIL_FRAMES * stride));
            float first = sample(samples, 0);
            float second = mono ? first : sample(samples, 1);
            mix[2 * i] += first * tail * left.next();
            mix[2 * i + 1] += second * tail * right.next();
            position += stride;
        }
        if (position >= end || (ending && left.isSilent() && right.isSilent())) {
            free();
        }
    }

    /** Reads the clip at the position, on a Catmull-Rom curve through the four nearest samples. */
    private float sample(SampleWindow samples, int side) {
        long index = (long) position;
        float t = (float) (position - (double) index);
        float b = samples.at(index, side);
        if (t == 0) {
            return b;
        }
        float a = samples.at(index - 1, side);
        float c = samples.at(index + 1, side);
        float d = samples.at(index + 2, side);
        return b + 0.5f * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    }
}
