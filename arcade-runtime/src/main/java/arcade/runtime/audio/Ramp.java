package arcade.runtime.audio;

/** A gain that glides to each new value, since a jump would click. */
final class Ramp {
    /** The length of a glide: 5 ms. */
    static final int FRAMES = 240;

    private float target;
    private float slope;
    private int remaining;

    void jumpTo(float value) {
        target = value;
        remaining = 0;
    }

    void glideTo(float value) {
        if (value != target) {
            slope = (value - (target - slope * remaining)) / FRAMES;
            target = value;
            remaining = FRAMES;
        }
    }

    /** Returns the gain for the next frame. */
    float next() {
        return remaining == 0 ? target : target - slope * --remaining;
    }

    /** Returns the number of frames until the glide ends. */
    int remaining() {
        return remaining;
    }

    boolean isSilent() {
        return target == 0 && remaining == 0;
    }
}
