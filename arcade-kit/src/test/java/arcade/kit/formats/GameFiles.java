package arcade.kit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Makes a class whose JAR seems to hold one more file than the tests' resources do. */
final class GameFiles extends ClassLoader {
    static final class Game {}

    private final String path;
    private final String text;

    private GameFiles(String path, String text) {
        super(GameFiles.class.getClassLoader());
        this.path = path;
        this.text = text;
    }

    static Class<?> with(String path, String text) {
        try (InputStream in = GameFiles.class.getResourceAsStream("GameFiles$Game.class")) {
            byte[] code = in.readAllBytes();
            return new GameFiles(path, text).defineClass(Game.class.getName(), code, 0, code.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public InputStream getResourceAsStream(String name) {
        return name.equals(path) ? new ByteArrayInputStream(text.getBytes(UTF_8)) : super.getResourceAsStream(name);
    }
}
