package arcade.core.base;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The user's folders: all under {@code ARCADE_HOME} if that is set, and otherwise where the platform puts them. */
public record Home(Path config, Path data, Path cache) {
    private static final long ROOM_FOR_NATIVES = 16 << 20;

    /** Creates the folders that are missing, for this user alone even where their parent is shared. */
    public static Home ofUser() {
        Home home = locate();
        for (Path root : List.of(home.config, home.data, home.cache)) {
            if (root.equals(home.data) || !root.startsWith(home.data)) {
                Disk.tryPrivateFolder(root);
            }
        }
        return home;
    }

    private static Home locate() {
        String chosen = System.getenv("ARCADE_HOME");
        if (chosen != null && !chosen.isEmpty()) {
            return under(Path.of(chosen).toAbsolutePath());
        }
        return PlatformFolders.current().home();
    }

    public static Home under(Path folder) {
        return new Home(folder, folder, folder.resolve("cache"));
    }

    public Path settingsFile() {
        return config.resolve("settings.toml");
    }

    /** Returns the list of JARs that the user trusts. */
    public Path trustFile() {
        return config.resolve("trusted.txt");
    }

    /** Returns the folder with the settings of each player but the first. */
    public Path players() {
        return config.resolve("players");
    }

    /** Returns the folder with the settings of those who play from other machines. */
    public Path visitors() {
        return config.resolve("visitors");
    }

    /** Returns the folder with the server's code, and with what each display that listens must keep. */
    public Path server() {
        return data.resolve("server");
    }

    public Path database() {
        return data.resolve("arcade.db");
    }

    public Path backups() {
        return data.resolve("backups");
    }

    /** Returns the user's own plugin folder. */
    public Path plugins() {
        return data.resolve("lib");
    }

    /** Returns the folder of private copies of JARs. Stored runs need them, so they are data and not cache. */
    public Path copies() {
        return data.resolve("jars");
    }

    /** Returns the folder of screenshots, GIFs and exported replays. */
    public Path captures() {
        return data.resolve("captures");
    }

    /** Returns the folder of replays that reproduce a game's fault. */
    public Path faults() {
        return data.resolve("faults");
    }

    /** Returns the folder of what games have stored under {@code arcade dev}. */
    public Path devStorage() {
        return data.resolve("dev");
    }

    Path logFile() {
        return data.resolve("logs").resolve("arcade.log");
    }

    /** Where users share the cache, each has native libraries of their own. */
    Path nativesRoot() {
        return cache.resolve(Disk.isShared(cache) ? "natives-" + System.getProperty("user.name") : "natives");
    }

    /** Returns a folder for native libraries: in the cache, unless that is full, read-only or mounted noexec. */
    public Path natives(String owner) throws IOException {
        Path folder = Disk.writableOrScratch(nativesRoot().resolve(owner));
        return folder.toFile().getUsableSpace() >= ROOM_FOR_NATIVES && allowsCode()
                ? folder
                : Disk.folder(Scratch.folder().resolve(owner));
    }

    /** Returns a native library's file, and extracts it from this resource of the cabinet's if it is not there. */
    public Path nativeLibrary(String owner, String name, String resource) throws IOException {
        // One that is in the cache already needs no room there.
        Path cached = nativesRoot().resolve(owner).resolve(name);
        Path file = Files.isReadable(cached) && allowsCode()
                ? cached
                : natives(owner).resolve(name);
        if (!Files.exists(file)) {
            try (InputStream library = Home.class.getResourceAsStream(resource)) {
                if (library == null) {
                    throw new IOException("there is no build of " + owner + " for this platform");
                }
                Disk.replace(file, library.readAllBytes());
            }
        }
        return file;
    }

    /** On a disk that is mounted noexec, no file counts as executable. */
    private boolean allowsCode() {
        Path probe = nativesRoot().resolve("executable");
        try {
            if (!Files.isExecutable(probe)) {
                Disk.touch(probe);
                return probe.toFile().setExecutable(true) && Files.isExecutable(probe);
            }
            return true;
        } catch (IOException readOnly) {
            return false;
        }
    }
}
