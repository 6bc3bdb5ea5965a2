package arcade.runtime.audio;

import arcade.runtime.assets.Clip;
import arcade.runtime.assets.Loop;
import java.util.Arrays;

/**
 * The few frames of a clip around the place that is playing. They are counted on through the repeats of a loop, and are
 * silent before the first and after the end of an effect.
 */
final class SampleWindow {
    private static final int FRAMES = 128;

    private final Clip.Reader reader;
    private final int channels;
    private final boolean loops;

    /** What is played to its end: all of the clip, for an effect. */
    private final Loop part;

    /** Each frame has the place that its number gives, modulo the size. */
    private final short[] ring;

    private long end;

    SampleWindow(Clip clip, boolean loops, long first, short[] ring) {
        this.loops = loops;
        this.ring = ring;
        channels = clip.channels();
        part = loops ? clip.loop() : new Loop(0, clip.frames());
        end = first;
        reader = clip.open();
        reader.seek((int) part.wrap((double) first));
        Arrays.fill(ring, (short) 0);
    }

    /** Returns memory that one window after another can use. */
    static short[] newRing() {
        return new short[2 * FRAMES];
    }

    /** Says whether so many more frames can be read now. */
    boolean has(double frames) {
        return reader.available() > frames + FRAMES;
    }

    /** Returns one side of a frame that is no more than a few before the latest asked for. */
    float at(long frame, int side) {
        while (frame >= end) {
            fill();
        }
        return ring[((int) frame & (FRAMES - 1)) * channels + side];
    }

    private void fill() {
        int place = (int) end & (FRAMES - 1);
        int count = Math.min(FRAMES / 2, FRAMES - place);
        if (loops || end < part.end()) {
            int left = part.end() - (int) part.wrap((double) end);
            count = Math.min(count, left);
            reader.read(ring, place * channels, count);
            if (loops && count == left) {
                reader.seek(part.start());
            }
        } else {
            Arrays.fill(ring, place * channels, (place + count) * channels, (short) 0);
        }
        end += count;
    }
}
