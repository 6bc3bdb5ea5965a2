package arcade.runtime.step;

import java.nio.IntBuffer;

/** Folds 64-bit words into one. It tells runs apart; it is no defence against forgery. Stored replays depend on it. */
final class Digest {
    /** A number of ints that stays in the processor's cache. */
    private static final int CHUNK = 2048;

    private long state = 0x4172636164650001L;

    Digest word(long word) {
        state = mix(state, word);
        return this;
    }

    private static long mix(long state, long word) {
        long mixed = (state ^ word) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 32)) + 1;
    }

    /** Adds all that remains of a buffer, but not its length. */
    Digest ints(IntBuffer values) {
        int[] chunk = new int[Math.min(CHUNK, values.remaining())];
        while (values.hasRemaining()) {
            int count = Math.min(CHUNK, values.remaining());
            values.get(chunk, 0, count);
            chunk(chunk, count);
        }
        return this;
    }

    /** Folds in two lanes, which a processor works on at once. */
    private void chunk(int[] values, int count) {
        long first = state;
        long second = count;
        int i = 0;
        for (; i < count - 3; i += 4) {
            first = mix(first, ((long) values[i] << 32) + values[i + 1]);
            second = mix(second, ((long) values[i + 2] << 32) + values[i + 3]);
        }
        for (; i < count; i++) {
            first = mix(first, values[i]);
        }
        state = mix(mix(first, 0), second);
    }

    Digest pair(int high, int low) {
        return word(((long) high << 32) | (low & 0xFFFFFFFFL));
    }

    Digest text(String text) {
        word(text.length());
        long packed = 0;
        for (int i = 0; i < text.length(); i++) {
            packed = (packed << 16) | text.charAt(i);
            if (i % 4 == 3) {
                word(packed);
            }
        }
        return word(packed);
    }

    /** Adds a tagged number, unless it is at its default. */
    Digest optional(char tag, int value, int standard) {
        return value == standard ? this : pair(tag, value);
    }

    /** Adds a tagged fraction, unless it is at its default. */
    Digest optional(char tag, double value, double standard) {
        return value == standard ? this : pair(tag, 0).word(Double.doubleToLongBits(value));
    }

    /** Adds a tag if the flag is set. */
    Digest flag(char tag, boolean set) {
        return set ? pair(tag, 1) : this;
    }

    long value() {
        return state;
    }
}
