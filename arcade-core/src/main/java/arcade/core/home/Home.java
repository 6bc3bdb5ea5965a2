package arcade.core.home;

import dev.dirs.ProjectDirectories;
import java.io.IOException;
import java.nio.file.Path;

/** The user's folders: all under {@code ARCADE_HOME} if that is set, and otherwise where the platform puts them. */
public record Home(Path config, Path data, Path cache) {
    private static final long ROOM_FOR_NATIVES = 16 << 20;

    public static Home ofUser() {
        String chosen = System.getenv("ARCADE_HOME");
        if (chosen != null && !chosen.isEmpty()) {
            return under(Path.of(chosen).toAbsolutePath());
        }
        ProjectDirectories platform = ProjectDirectories.from("", "", "Arcade");
        return new Home(Path.of(platform.configDir), Path.of(platform.dataDir), Path.of(platform.cacheDir));
    }

    public static Home under(Path folder) {
        return new Home(folder, folder, folder.resolve("cache"));
    }

    public Path settingsFile() {
        return config.resolve("settings.toml");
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

    public Path logFile() {
        return data.resolve("logs").resolve("arcade.log");
    }

    /** Returns a folder for native libraries, which exists even if the cache is full or cannot be written. */
    public Path natives(String owner) throws IOException {
        Path folder = Disk.writableOrScratch(cache.resolve("natives").resolve(owner));
        return folder.toFile().getUsableSpace() >= ROOM_FOR_NATIVES
                ? folder
                : Disk.folder(Scratch.folder().resolve(owner));
    }
}
