package arcade.kit;

import org.jspecify.annotations.Nullable;

/** What most actors leave at its default. Kept apart, so that thousands of plain actors still fit the processor's cache. */
final class Traits {
    static final int FIRST_TAG = 1;

    // The actor's size, and where its hit box lies within that.
    int width;
    int height;
    int hitX;
    int hitY;

    int tagBits = FIRST_TAG;
    int subId;
    int drawLevel;
    boolean oneWay;

    @Nullable
    Actor parent;

    @Nullable
    String picture;

    Traits(int width, int height) {
        this.width = width;
        this.height = height;
    }
}
