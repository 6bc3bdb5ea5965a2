package arcade.api;

/** The timbre of a {@link Tone}. */
public enum Wave {
    SINE,
    TRIANGLE,
    SQUARE,
    /** A thinner square, high for a quarter of its period. */
    PULSE,
    SAW,
    NOISE
}
