package arcade.core.process;

import arcade.api.Header;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A plugin that can be used.
 *
 * @param file the JAR where it was found
 * @param copy the private copy that is loaded, which nobody overwrites
 * @param digest the SHA-256 of the JAR
 * @param installed whether it is in a plugin folder; a game that was only named by its path stores nothing
 */
public record InstalledPlugin(Header header, String className, Path file, Path copy, String digest, boolean installed) {
    public String id() {
        return header.id();
    }

    public String name() {
        return header.name();
    }

    /** Says whether the other is the same plugin from the same JAR content. */
    public boolean isSame(@Nullable InstalledPlugin other) {
        return other != null && digest.equals(other.digest) && className.equals(other.className);
    }
}
