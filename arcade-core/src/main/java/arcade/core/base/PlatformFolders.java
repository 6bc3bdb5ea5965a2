package arcade.core.base;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where an operating system keeps a program's files, going by the environment alone. */
record PlatformFolders(String system, Path userHome, UnaryOperator<@Nullable String> environment) {
    static PlatformFolders current() {
        return new PlatformFolders(
                System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System::getenv);
    }

    Home home() {
        if (isWindows()) {
            Path roaming = named("APPDATA", "AppData/Roaming").resolve("Arcade");
            Path local = named("LOCALAPPDATA", "AppData/Local").resolve("Arcade");
            return new Home(roaming.resolve("config"), windowsData(roaming, local), local.resolve("cache"));
        } else if (system.startsWith("Mac")) {
            Path support = userHome.resolve("Library/Application Support/Arcade");
            return new Home(support, support, userHome.resolve("Library/Caches/Arcade"));
        }
        return new Home(
                named("XDG_CONFIG_HOME", ".config").resolve("arcade"),
                named("XDG_DATA_HOME", ".local/share").resolve("arcade"),
                named("XDG_CACHE_HOME", ".cache").resolve("arcade"));
    }

    /**
     * The roaming folder may be on a server, where SQLite's log is unsafe: https://sqlite.org/wal.html. Data that an earlier
     * version put there is still used.
     */
    private static Path windowsData(Path roaming, Path local) {
        boolean onlyRoaming = !Files.exists(local.resolve("data")) && Files.exists(roaming.resolve("data"));
        return (onlyRoaming ? roaming : local).resolve("data");
    }

    /** Returns a temporary folder with a short path, in which every user can create a folder. */
    Path systemTemp() {
        return isWindows() ? named("SystemRoot", "C:\\Windows").resolve("Temp") : Path.of("/tmp");
    }

    private boolean isWindows() {
        return system.startsWith("Windows");
    }

    /** Returns the folder that a variable names, or else the usual one, which may be relative to the user's home. */
    private Path named(String variable, String usual) {
        String value = environment.apply(variable);
        return value == null || value.isEmpty() ? userHome.resolve(usual) : Path.of(value);
    }
}
