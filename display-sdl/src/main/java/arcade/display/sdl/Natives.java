package arcade.display.sdl;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import org.lwjgl.Version;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/**
 * Loads the native libraries from the cache, once for the class loader's life. Left to itself, LWJGL would check them
 * against the JAR at every launch, and set a system property that another copy of it reads.
 */
final class Natives {
    private static final String VERSION =
            Version.VERSION_MAJOR + "." + Version.VERSION_MINOR + "." + Version.VERSION_REVISION;

    private Natives() {}

    static synchronized void load(Path cache) {
        if (Configuration.SDL_LIBRARY_NAME.get() != null) {
            return;
        }
        Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream()));
        Configuration.MEMORY_ALLOCATOR.set("system");
        try {
            loadFromCacheOrCopy(cache);
        } catch (IOException | UnsatisfiedLinkError e) {
            throw new IllegalStateException("SDL cannot be loaded: " + e.getMessage(), e);
        }
        NativeMessages.divertTo(cache.resolve("native.log"));
    }

    private static void loadFromCacheOrCopy(Path cache) throws IOException {
        try {
            loadFrom(cache.resolve(VERSION).resolve(platform()));
        } catch (IOException | UnsatisfiedLinkError e) {
            // The cache is full or forbids code, or an earlier copy of this plugin has its library loaded.
            Path folder = Files.createTempDirectory("arcade-sdl");
            folder.toFile().deleteOnExit();
            for (Path library : loadFrom(folder)) {
                library.toFile().deleteOnExit();
            }
        }
    }

    private static List<Path> loadFrom(Path folder) throws IOException {
        Path lwjgl = extract("org/lwjgl/", "lwjgl", folder);
        Path sdl = extract("org/lwjgl/sdl/", "SDL3", folder);
        System.load(lwjgl.toString());
        Configuration.LIBRARY_NAME.set(lwjgl.toString());
        Configuration.SDL_LIBRARY_NAME.set(sdl.toString());
        return List.of(lwjgl, sdl);
    }

    private static Path extract(String module, String library, Path folder) throws IOException {
        String name = System.mapLibraryName(library);
        URL resource = Natives.class.getResource("/" + platform() + "/" + module + name);
        if (resource == null) {
            throw new IOException("there is no build of it for " + platform());
        }
        Path file = folder.resolve(name).toAbsolutePath();
        URLConnection packed = resource.openConnection();
        try (InputStream bytes = packed.getInputStream()) {
            if (file.toFile().length() != packed.getContentLengthLong()) {
                // Another cabinet may be starting, and must never find half a library.
                Path part = Files.createTempFile(Files.createDirectories(folder), name, ".part");
                try {
                    Files.copy(bytes, part, StandardCopyOption.REPLACE_EXISTING);
                    Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
                } finally {
                    Files.deleteIfExists(part);
                }
            }
        }
        return file;
    }

    private static String platform() {
        return (Platform.get().name() + "/" + Platform.getArchitecture().name()).toLowerCase(Locale.ROOT);
    }
}
