package arcade.core.input;

import arcade.api.Key;
import org.jspecify.annotations.Nullable;

/**
 * Tells taps from auto-repeat by their timing, in a terminal that reports both alike. A keyboard repeats only the key
 * that went down last: once after a long delay, then fast and evenly. Times are in microseconds.
 */
final class RepeatDetector {
    enum Stroke {
        TAP,
        /** A second tap, or the first repeat of a held key: only what follows can tell. */
        UNSURE,
        REPEAT
    }

    /** The longest gap between repeats: the slowest usual rate, 11 a second, seen through polls at 60 Hz. */
    static final long REPEAT_GAP = 110_000;

    /** No finger strikes one key twice within this time. */
    private static final long FINGER_GAP = 60_000;

    /** After this many gaps of repeat length in a row it is no finger, whatever came before. */
    private static final int SURE_RUN = 3;

    private static final long SHORTEST_DELAY = 150_000;
    private static final long LONGEST_DELAY = 1_100_000;

    /** X11's default, the longest of the usual ones. */
    private static final long ASSUMED_DELAY = 660_000;

    private static final long JITTER = 60_000;
    private static final long TWO_POLLS = 35_000;

    private @Nullable Key key;
    private long time;
    private long gap;
    private long gapBeforeRun;
    private int run;
    private boolean repeating;

    /** The delay before this keyboard's first repeat, or 0 until a key has been held. */
    private long delay;

    Stroke strike(Key struck, long now) {
        gap = struck == key ? now - time : Long.MAX_VALUE;
        key = struck;
        time = now;
        if (gap > REPEAT_GAP) {
            // A stream of repeats that stalls is no sample of the delay.
            gapBeforeRun = repeating ? Long.MAX_VALUE : gap;
            run = 0;
            repeating = false;
            boolean likeDelay = delay == 0 ? couldBeDelay(gap) : Math.abs(gap - delay) <= JITTER;
            return likeDelay ? Stroke.UNSURE : Stroke.TAP;
        }
        // Strokes that arrive together were held up on the way, and say nothing about the keyboard.
        if (gap > 0) {
            run++;
            repeating |= run >= SURE_RUN || (gap <= FINGER_GAP && (run > 1 || couldBeDelay(gapBeforeRun)));
            if (run == SURE_RUN && couldBeDelay(gapBeforeRun)) {
                delay = gapBeforeRun;
            }
        }
        return repeating ? Stroke.REPEAT : Stroke.TAP;
    }

    /** Says whether the last stroke can still be followed by a repeat, given the key that is struck now, if any. */
    boolean mayRepeat(@Nullable Key struck, long now) {
        return (struck == null || struck == key) && now - time <= REPEAT_GAP;
    }

    boolean isRepeating() {
        return repeating;
    }

    void forgetKey() {
        key = null;
    }

    /** Returns the time from the stroke before the last to the last, or the largest long if their keys differ. */
    long gap() {
        return gap;
    }

    /** Returns when the last key will have come again if it is repeating, or the smallest long if it is not. */
    long nextRepeatDue() {
        if (gap == 0) {
            return repeating ? time + REPEAT_GAP : Long.MIN_VALUE;
        }
        return gap <= REPEAT_GAP ? time + gap + TWO_POLLS : Long.MIN_VALUE;
    }

    /** Returns how long after its press a key that has not repeated is surely up. */
    long firstRepeatDue() {
        return (delay == 0 ? ASSUMED_DELAY : delay) + REPEAT_GAP;
    }

    private static boolean couldBeDelay(long gap) {
        return gap >= SHORTEST_DELAY && gap <= LONGEST_DELAY;
    }
}
