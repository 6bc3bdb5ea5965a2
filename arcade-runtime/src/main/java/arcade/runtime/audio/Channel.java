package arcade.runtime.audio;

import arcade.runtime.assets.Clip;
import org.jspecify.annotations.Nullable;

/** Plays one voice at a time, at the listener's pace. */
final class Channel {
    /** An effect fades over its last frames, in case its clip ends in the middle of a wave. */
    private static final int TAIL_FRAMES = 64;

    private final Ramp left = new Ramp();
    private final Ramp right = new Ramp();
    private @Nullable Voice voice;
    private double position;
    private boolean released;

    /** Returns what is playing, or null if the channel is free. */
    @Nullable
    Voice voice() {
        return voice;
    }

    /** Starts with the full attack at position 0, and fades in anywhere else. */
    void start(Voice voice, double position) {
        this.voice = voice;
        this.position = position;
        released = false;
        Voice.Setting setting = voice.setting();
        left.jumpTo(position == 0 ? setting.left() : 0);
        right.jumpTo(position == 0 ? setting.right() : 0);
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
            voice = null;
        }
    }

    /** Adds the next frames to a stereo mix. */
    void addTo(float[] mix, int frames, double speed) {
        Voice playing = voice;
        if (playing == null) {
            return;
        }
        Voice.Setting setting = playing.setting();
        boolean ending = isReleased();
        left.glideTo(ending ? 0 : setting.left());
        right.glideTo(ending ? 0 : setting.right());
        Clip clip = playing.clip;
        int length = clip.frames();
        double stride = setting.pitch() * speed;
        for (int i = 0; i < frames && position < length; i++) {
            float tail = playing.loops ? 1 : (float) Math.min(1, (length - position) / (TAIL_FRAMES * stride));
            float first = sample(clip, length, 0, playing.loops);
            float second = clip.channels() == 1 ? first : sample(clip, length, 1, playing.loops);
            mix[2 * i] += first * tail * left.next();
            mix[2 * i + 1] += second * tail * right.next();
            position += stride;
            if (playing.loops && position >= length) {
                position %= length;
            }
        }
        if (position >= length || (ending && left.isSilent() && right.isSilent())) {
            voice = null;
        }
    }

    /** Reads the clip at the position, on a Catmull-Rom curve through the four nearest samples. */
    private float sample(Clip clip, int length, int side, boolean loops) {
        int index = (int) position;
        float t = (float) (position - index);
        float b = at(clip, length, index, side, loops);
        if (t == 0) {
            return b;
        }
        float a = at(clip, length, index - 1, side, loops);
        float c = at(clip, length, index + 1, side, loops);
        float d = at(clip, length, index + 2, side, loops);
        return b + 0.5f * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    }

    private static float at(Clip clip, int length, int index, int side, boolean loops) {
        if (index >= 0 && index < length) {
            return clip.samples()[index * clip.channels() + side];
        }
        return loops ? clip.samples()[Math.floorMod(index, length) * clip.channels() + side] : 0;
    }
}
