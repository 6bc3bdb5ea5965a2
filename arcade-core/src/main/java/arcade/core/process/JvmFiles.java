package arcade.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.runtime.sandbox.Landlock.Access;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The files that any confined game may open: Java, the system's libraries and the cabinet's own code. */
final class JvmFiles {
    private static final List<String> LIBRARIES =
            List.of("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/nix/store", "/gnu/store");

    private static final List<String> READ_BY_A_JVM = List.of(
            "/etc/ld.so.cache",
            "/etc/crypto-policies",
            "/usr/share/crypto-policies",
            "/dev/random",
            "/dev/urandom",
            "/proc/cpuinfo",
            "/proc/meminfo",
            "/sys/devices/system/cpu",
            "/sys/kernel/mm/transparent_hugepage");

    private final Map<Path, Access> files = new HashMap<>();

    private JvmFiles() {}

    /** Some of them may not exist. */
    static Map<Path, Access> list() throws IOException {
        JvmFiles all = new JvmFiles();
        all.addSystem();
        Path java = Path.of(System.getProperty("java.home"));
        all.files.put(java, Access.RUN);
        all.addLoadedLibraries();
        all.addLinks(java.resolve("conf"));
        all.addLinks(java.resolve("lib"));
        all.addCabinet();
        return all.files;
    }

    private void addSystem() {
        for (String path : LIBRARIES) {
            files.put(Path.of(path), Access.RUN);
        }
        for (String path : ProcessGroup.PROGRAMS) {
            files.put(Path.of(path), Access.RUN);
        }
        for (String path : READ_BY_A_JVM) {
            files.put(Path.of(path), Access.READ);
        }
        files.put(Path.of("/dev/null"), Access.READ_WRITE);
        // A new process lists its descriptors to close them. Otherwise it tries every number, of which there can be
        // 2^30.
        files.put(Path.of("/proc"), Access.LIST);
    }

    /** Some JDKs, such as conda's and Homebrew's, use libraries from neither their own folder nor the system's. */
    private void addLoadedLibraries() throws IOException {
        try (InputStream maps = new FileInputStream("/proc/self/maps")) {
            for (String line : new String(maps.readAllBytes(), UTF_8).split("\n", -1)) {
                if (line.contains(" r-xp ") && line.contains(".so") && line.contains("/")) {
                    try {
                        addUnlessCovered(Path.of(line.substring(line.indexOf('/'))));
                    } catch (InvalidPathException inAnotherEncoding) {
                        // No JVM could have been started from there.
                    }
                }
            }
        }
    }

    private void addUnlessCovered(Path library) {
        for (Path folder = library.getParent(); folder != null; folder = folder.getParent()) {
            if (files.get(folder) == Access.RUN) {
                return;
            }
        }
        files.put(library, Access.RUN);
    }

    /** Distributions keep a JDK's configuration and time zones elsewhere, behind links. */
    private void addLinks(Path path) {
        if (Files.isSymbolicLink(path)) {
            files.put(path, Access.RUN);
        } else if (path.toFile().isDirectory()) {
            for (String name : Objects.requireNonNullElse(path.toFile().list(), new String[0])) {
                if (!name.endsWith(".so")) {
                    addLinks(path.resolve(name));
                }
            }
        }
    }

    private void addCabinet() {
        for (String entry : JvmCommand.classPath()) {
            // The manifest of the installed core names the JARs beside it.
            Path path = Path.of(entry);
            files.put(path.endsWith("host/arcade-core.jar") ? path.resolveSibling(".") : path, Access.READ);
        }
        JvmCommand.classArchive().ifPresent(archive -> files.put(archive, Access.READ));
    }
}
