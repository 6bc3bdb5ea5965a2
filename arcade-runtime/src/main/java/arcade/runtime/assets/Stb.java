package arcade.runtime.assets;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.Configuration;

/** Loads the native decoders, once, when the first file needs them. */
final class Stb {
    private static final String FAILURE = tryToLoad();

    private Stb() {}

    /** Call this before touching any class of LWJGL. */
    static void load() throws IOException {
        if (!FAILURE.isEmpty()) {
            throw new IOException("the stb library cannot be loaded: " + FAILURE);
        }
    }

    private static String tryToLoad() {
        // LWJGL's system properties would also reach a display's own copy of it.
        try {
            Configuration.MEMORY_ALLOCATOR.set("system");
            String folder = System.getProperty("arcade.natives");
            if (folder == null) {
                link();
                return "";
            }
            Configuration.SHARED_LIBRARY_EXTRACT_PATH.set(folder);
            // Games start side by side, and none may load a library that another has half extracted.
            Path lock = Files.createDirectories(Path.of(folder)).resolve("stb.lock");
            try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                link();
            }
            return "";
        } catch (IOException | LinkageError e) {
            return e.toString();
        }
    }

    private static void link() {
        STBImage.stbi_failure_reason();
    }
}
