package arcade.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads text that a game carries in its JAR, such as a level. */
public final class TextFile {
    private TextFile() {}

    /**
     * Returns a UTF-8 file by its path from the root of the JAR that holds a class, without a byte order mark.
     *
     * @throws IllegalArgumentException if there is no such file
     */
    public static String read(Class<?> game, String path) {
        try (InputStream file = game.getResourceAsStream("/" + path)) {
            if (file == null) {
                throw new IllegalArgumentException("The game's resources have no " + path);
            }
            String text = new String(file.readAllBytes(), UTF_8);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + path, e);
        }
    }
}
