package arcade.core.session;

import org.jspecify.annotations.Nullable;

/** The immutable values that a view was last drawn from, so that it is drawn again only when one is replaced. */
final class ChangeDetector {
    private @Nullable Object[] last = {};

    /** Says whether any is another object than at the last call. */
    boolean changed(@Nullable Object... now) {
        boolean changed = now.length != last.length;
        for (int i = 0; !changed && i < now.length; i++) {
            changed = now[i] != last[i];
        }
        last = now;
        return changed;
    }
}
