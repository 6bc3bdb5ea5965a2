package arcade.core.store;

import arcade.core.base.Home;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/** Extracts SQLite's native library once, into the cache. The driver would make a temporary copy at every launch. */
final class SqliteLibrary {
    private static final AtomicBoolean LOADED = new AtomicBoolean();

    private SqliteLibrary() {}

    static boolean isLoaded() {
        return LOADED.get();
    }

    static synchronized void load(Home home) throws IOException {
        if (LOADED.get()) {
            return;
        }
        String name = SQLiteJDBCLoader.getVersion() + "-" + System.getProperty("os.arch") + "-"
                + LibraryLoaderUtil.getNativeLibName();
        String resource = LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName();
        Path file = home.nativeLibrary("sqlite", name, resource);
        try {
            // The driver would hide the cause of a failure.
            System.load(file.toString());
        } catch (UnsatisfiedLinkError e) {
            throw new IOException("SQLite cannot be loaded, perhaps from a disk mounted noexec: " + e.getMessage(), e);
        }
        System.setProperty("org.sqlite.lib.path", String.valueOf(file.getParent()));
        System.setProperty("org.sqlite.lib.name", name);
        LOADED.set(true);
    }
}
