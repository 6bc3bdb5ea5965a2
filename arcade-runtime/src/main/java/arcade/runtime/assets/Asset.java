package arcade.runtime.assets;

/** A picture, sound or letter, ready for use. What they show or play never changes, and each is equal only to itself. */
public sealed interface Asset permits Picture, Clip, Letter {
    /** The most that one game's assets may take, in bytes. */
    long MAX_TOTAL_BYTES = 256L << 20;

    /** Returns the memory that it takes. */
    long bytes();
}
