package arcade.web.patch;

import java.util.Optional;

/** Methods of {@link Optional} that TeaVM implements differently. */
public final class OptionalPatch {
    private OptionalPatch() {}

    public static String toString(Optional<?> optional) {
        return optional.isPresent() ? "Optional[" + optional.get() + "]" : "Optional.empty";
    }
}
