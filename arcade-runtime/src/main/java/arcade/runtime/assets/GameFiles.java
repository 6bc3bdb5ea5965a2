package arcade.runtime.assets;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The files in a game's JAR or class folder. */
final class GameFiles {
    private final ClassLoader loader;
    private final Budget budget;
    private @Nullable Map<String, String> byLooseName;

    GameFiles(ClassLoader loader, Budget budget) {
        this.loader = loader;
        this.budget = budget;
    }

    /** Returns a file's content outside the heap, where native code can read it. */
    ByteBuffer read(String path) throws IOException {
        // Measured first, because a small entry of a JAR can unpack to any size.
        byte[] chunk = new byte[1 << 14];
        int size = 0;
        try (InputStream in = open(path)) {
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                size += count;
                budget.check(path, size);
            }
        }
        ByteBuffer content = ByteBuffer.allocateDirect(size);
        try (InputStream in = open(path)) {
            for (int count = in.read(chunk); count >= 0 && content.hasRemaining(); count = in.read(chunk)) {
                content.put(chunk, 0, Math.min(count, content.remaining()));
            }
        }
        return content.flip();
    }

    private InputStream open(String path) throws IOException {
        InputStream in = path.isEmpty() ? null : loader.getResourceAsStream(path);
        if (in != null) {
            return in;
        }
        if (byLooseName == null) {
            byLooseName = list();
        }
        String meant = byLooseName.get(loose(path));
        throw new FileNotFoundException(
                meant == null
                        ? "there is no such file"
                        : "there is no such file, but there is " + meant + ", and a path must match exactly");
    }

    private Map<String, String> list() throws IOException {
        Map<String, String> names = new HashMap<>();
        List<URL> roots = loader instanceof URLClassLoader known
                ? List.of(known.getURLs())
                : Collections.list(loader.getResources(""));
        for (URL root : roots) {
            for (String name : namesUnder(root)) {
                names.putIfAbsent(loose(name), name);
            }
        }
        return names;
    }

    private static List<String> namesUnder(URL url) {
        if (!url.getProtocol().equals("file")) {
            return List.of();
        }
        try {
            Path root = Path.of(url.toURI());
            if (Files.isDirectory(root)) {
                try (Stream<Path> files = Files.walk(root)) {
                    return files.filter(Files::isRegularFile)
                            .map(file -> root.relativize(file).toString().replace('\\', '/'))
                            .toList();
                }
            }
            try (ZipFile jar = new ZipFile(root.toFile())) {
                return jar.stream().map(entry -> entry.getName()).toList();
            }
        } catch (IOException | UncheckedIOException | URISyntaxException | IllegalArgumentException unreadable) {
            // The names only serve a hint, and the missing file is reported without one.
            return List.of();
        }
    }

    private static String loose(String path) {
        return AssetKey.fromRoot(path.strip().replace('\\', '/')).toLowerCase(Locale.ROOT);
    }
}
