package arcade.core.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;

/** Temporary folders. Their names bear the process's mark, so that {@link StaleFiles} can clear them after a kill. */
public final class Scratch {
    static final String PREFIX = "arcade-scratch.";

    /** A socket's whole path may have about a hundred bytes. */
    private static final int MAX_SOCKET_PARENT = 60;

    private static final Path FOLDER = temp().resolve(PREFIX + StaleFiles.mark());
    private static final AtomicBoolean MADE = new AtomicBoolean();

    private Scratch() {}

    /** Returns the folder that lasts as long as this process, and makes it on first use. */
    public static Path folder() throws IOException {
        synchronized (MADE) {
            if (!MADE.get()) {
                Disk.newFolder(FOLDER);
                Runtime.getRuntime().addShutdownHook(new Thread(() -> StaleFiles.delete(FOLDER)));
                MADE.set(true);
            }
        }
        return FOLDER;
    }

    public static boolean holds(Path file) {
        return file.startsWith(FOLDER);
    }

    /** Returns a new name for a folder, short enough to hold a socket. */
    public static Path socketFolder() {
        return socketParent().resolve(PREFIX + StaleFiles.mark());
    }

    static Path socketParent() {
        return temp().toString().getBytes(UTF_8).length <= MAX_SOCKET_PARENT
                ? temp()
                : PlatformFolders.current().systemTemp();
    }

    static Path temp() {
        return Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    }
}
