package arcade.core.store;

import arcade.core.home.Disk;
import arcade.core.home.Home;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/** Extracts SQLite's native library once, into the cache. The driver would make a temporary copy at every launch. */
final class SqliteLibrary {
    private SqliteLibrary() {}

    static void provide(Home home) {
        String name = SQLiteJDBCLoader.getVersion() + "-" + System.getProperty("os.arch") + "-"
                + LibraryLoaderUtil.getNativeLibName();
        try {
            Path folder = home.natives("sqlite");
            if (!Files.exists(folder.resolve(name))) {
                String resource =
                        LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName();
                try (InputStream library = SQLiteJDBCLoader.class.getResourceAsStream(resource)) {
                    if (library == null) {
                        throw new NoSuchFileException(resource);
                    }
                    Disk.replace(folder.resolve(name), library.readAllBytes());
                }
            }
            System.setProperty("org.sqlite.lib.path", folder.toString());
            System.setProperty("org.sqlite.lib.name", name);
        } catch (IOException e) {
            LoggerFactory.getLogger(SqliteLibrary.class).warn("Could not cache SQLite's library: {}", Disk.why(e));
        }
    }
}
