package arcade.core.catalog;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Lists the JARs in plugin folders and their subfolders. */
final class PluginFolders {
    /** Keeps a scan short where a large tree is named as a plugin folder. */
    private static final int MAX_DEPTH = 3;

    private PluginFolders() {}

    /**
     * Returns each JAR with its stamp: by source, within a source the least deep first, and then by name.
     *
     * @param copies the folder of the cabinet's private copies, which are not installed even if a source contains them
     */
    static Map<Path, String> stamps(List<Path> sources, Path copies) {
        Map<Path, String> stamps = new LinkedHashMap<>();
        for (Path source : sources) {
            for (Path jar : jarsIn(source.toAbsolutePath().normalize(), copies)) {
                try {
                    stamps.put(jar, JarFacts.stampOf(jar));
                } catch (IOException goneOrDangling) {
                    // A link to nothing is listed with that reason; a file that has just gone is not.
                    if (Files.isSymbolicLink(jar)) {
                        stamps.put(jar, "dangling");
                    }
                }
            }
        }
        return stamps;
    }

    private static List<Path> jarsIn(Path source, Path copies) {
        if (Files.isRegularFile(source)) {
            return List.of(source);
        }
        List<Path> jars = new ArrayList<>();
        // By their real paths, as a link can lead back to one of them.
        Set<Path> entered = new HashSet<>();
        List<Path> folders = List.of(source);
        for (int depth = 0; depth <= MAX_DEPTH; depth++) {
            List<Path> below = new ArrayList<>();
            for (Path folder : folders) {
                for (Path file : filesIn(folder, entered)) {
                    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
                        jars.add(file);
                    } else if (Files.isDirectory(file) && !isSame(file, copies)) {
                        below.add(file);
                    }
                }
            }
            folders = below;
        }
        return jars;
    }

    private static Set<Path> filesIn(Path folder, Set<Path> entered) {
        Set<Path> visible = new TreeSet<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            if (entered.add(folder.toRealPath())) {
                for (Path file : files) {
                    // Hidden files are those of editors, of copies under way and of macOS's resource forks.
                    if (!file.getFileName().toString().startsWith(".")) {
                        visible.add(file);
                    }
                }
            }
        } catch (IOException | DirectoryIteratorException noFolder) {
            // A folder that is not there yet holds nothing.
        }
        return visible;
    }

    private static boolean isSame(Path folder, Path other) {
        try {
            return Files.isSameFile(folder, other);
        } catch (IOException notThere) {
            return false;
        }
    }
}
