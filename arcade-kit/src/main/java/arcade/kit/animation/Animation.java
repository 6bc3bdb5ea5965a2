package arcade.kit.animation;

import arcade.api.Sprite;
import arcade.kit.Game;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Sprites that are shown in turn. It never changes, so keep one as a constant and ask it for the sprite {@link #at} a
 * step, or give it to an {@link Animator}. It loops, unless it is made to play {@link #once}.
 */
public final class Animation {
    // Time is counted in thirds of a millisecond, of which both a step and a millisecond are a whole number.
    private static final int MILLISECOND = 3;
    private static final int STEP = 1000 * MILLISECOND / Game.SECOND;

    private final List<Sprite> frames;
    private final long[] ends;
    private final boolean loops;

    private Animation(List<Sprite> frames, long[] ends, boolean loops) {
        this.frames = frames;
        this.ends = ends;
        this.loops = loops;
    }

    /** Returns these frames of a sheet, each shown for so many steps. */
    public static Animation of(Sprite sheet, int stepsEach, int... frames) {
        List<Sprite> sprites = new ArrayList<>();
        for (int frame : frames) {
            sprites.add(sheet.withFrame(frame));
        }
        int[] durations = new int[frames.length];
        Arrays.fill(durations, stepsEach);
        return timed(sprites, durations, STEP);
    }

    /** Returns any sprites, each shown for its own number of milliseconds. */
    public static Animation ofMillis(List<Sprite> frames, int... millis) {
        return timed(frames, millis, MILLISECOND);
    }

    private static Animation timed(List<Sprite> frames, int[] durations, long unit) {
        if (frames.isEmpty() || frames.size() != durations.length) {
            throw new IllegalArgumentException("An animation needs one frame or more, and a duration for each, not "
                    + frames.size() + " and " + durations.length);
        }
        long[] ends = new long[durations.length];
        long time = 0;
        for (int i = 0; i < ends.length; i++) {
            if (durations[i] < 1) {
                throw new IllegalArgumentException("A frame's duration is at least 1, not " + durations[i]);
            }
            time += durations[i] * unit;
            ends[i] = time;
        }
        return new Animation(List.copyOf(frames), ends, true);
    }

    /** Returns the same, but staying on its last frame. */
    public Animation once() {
        return new Animation(frames, ends, false);
    }

    /** Returns how many steps it takes to show every frame. */
    public int steps() {
        return (int) ((ends[ends.length - 1] + STEP - 1) / STEP);
    }

    /** Returns the sprite that shows so many steps after the start. */
    public Sprite at(int steps) {
        long whole = ends[ends.length - 1];
        long time = (long) steps * STEP;
        int found = Arrays.binarySearch(ends, loops ? Math.floorMod(time, whole) : Math.min(time, whole - 1));
        return frames.get(found >= 0 ? found + 1 : -found - 1);
    }
}
