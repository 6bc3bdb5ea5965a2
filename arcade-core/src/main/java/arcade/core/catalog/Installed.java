package arcade.core.catalog;

import arcade.api.Header;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A plugin that can be used.
 *
 * @param file the JAR where it was found
 * @param copy the private copy that is loaded, which nobody overwrites
 * @param digest the SHA-256 of the JAR
 */
public record Installed(Header header, String className, Path file, Path copy, String digest) {
    public String id() {
        return header.id();
    }

    public String name() {
        return header.name();
    }

    /** Says whether the other is the same plugin from the same JAR content. */
    public boolean isSame(@Nullable Installed other) {
        return other != null && digest.equals(other.digest) && className.equals(other.className);
    }
}
