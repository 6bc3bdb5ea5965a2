package arcade.runtime.step;

/** Folds 64-bit words into one. It tells runs apart; it is no defence against forgery. Stored replays depend on it. */
final class Digest {
    private long state = 0x4172636164650001L;

    Digest word(long word) {
        long mixed = (state ^ word) * 0x9E3779B97F4A7C15L;
        state = (mixed ^ (mixed >>> 32)) + 1;
        return this;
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
