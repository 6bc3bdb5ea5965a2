package arcade.runtime.assets;

/** The part of a clip that repeats when it is looped, in frames at 48 kHz. What comes before it plays once. */
public record Loop(int start, int end) {
    /** Returns this loop, or throws unless it is a part of a clip of this length. */
    Loop within(int frames) {
        if (start < 0 || end > frames || (start >= end && !(start == 0 && end == frames))) {
            throw new IllegalArgumentException(
                    "a sound of " + frames + " frames cannot loop from " + start + " to " + end);
        }
        return this;
    }

    /** Returns the position in the clip once so many frames have been played. */
    public double wrap(double played) {
        return played < end ? played : start + (played - start) % (end - start);
    }
}
