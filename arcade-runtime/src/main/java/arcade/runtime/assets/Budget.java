package arcade.runtime.assets;

/** The memory that one game's assets may still take. Decoders ask before they allocate. */
public final class Budget {
    private long left = Asset.MAX_TOTAL_BYTES;

    /** Throws if this much more would pass the limit. */
    void check(String path, long bytes) {
        if (bytes > left) {
            throw new IllegalStateException(
                    path + " takes the game's assets past their limit of " + (Asset.MAX_TOTAL_BYTES >> 20) + " MB");
        }
    }

    void spend(String path, long bytes) {
        check(path, bytes);
        left -= bytes;
    }
}
