package arcade.runtime.assets;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.Configuration;

/** Loads each native library once, when the first file needs it. Call that before touching a class of its binding. */
final class Natives {
    private static final class Stb {
        static final String FAILURE = tryToLoad(false);
    }

    private static final class Sdl {
        static final String FAILURE = tryToLoad(true);
    }

    private Natives() {}

    static void loadStb() throws IOException {
        require("stb", Stb.FAILURE);
    }

    static void loadSdl() throws IOException {
        require("SDL", Sdl.FAILURE);
    }

    private static void require(String library, String failure) throws IOException {
        if (!failure.isEmpty()) {
            throw new IOException("the " + library + " library cannot be loaded: " + failure);
        }
    }

    private static synchronized String tryToLoad(boolean sdl) {
        // LWJGL's system properties would also reach a display's own copy of it.
        try {
            Configuration.MEMORY_ALLOCATOR.set("system");
            // The check only warns of another version's library, and hashing takes longer than the JVM takes to start.
            Configuration.DISABLE_HASH_CHECKS.set(true);
            String folder = System.getProperty("arcade.natives");
            if (folder == null) {
                link(sdl);
                return "";
            }
            Configuration.SHARED_LIBRARY_EXTRACT_PATH.set(folder);
            // Games start side by side, and none may load a library that another has half extracted.
            Path lock = Files.createDirectories(Path.of(folder)).resolve("stb.lock");
            try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                link(sdl);
            }
            return "";
        } catch (IOException | LinkageError e) {
            return e.toString();
        }
    }

    private static void link(boolean sdl) {
        if (sdl) {
            SDLError.SDL_ClearError();
        } else {
            STBImage.stbi_failure_reason();
        }
    }
}
