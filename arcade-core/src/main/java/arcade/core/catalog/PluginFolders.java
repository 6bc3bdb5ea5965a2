package arcade.core.catalog;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Lists the JARs in plugin folders. */
final class PluginFolders {
    private PluginFolders() {}

    /** Returns each JAR with its stamp: by source, and within a folder by name. */
    static Map<Path, String> stamps(List<Path> sources) {
        Map<Path, String> stamps = new LinkedHashMap<>();
        for (Path source : sources) {
            for (Path jar : jarsIn(source.toAbsolutePath().normalize())) {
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

    private static Collection<Path> jarsIn(Path source) {
        if (Files.isRegularFile(source)) {
            return List.of(source);
        }
        Set<Path> jars = new TreeSet<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(source)) {
            for (Path file : files) {
                // Hidden files are those of editors, of copies under way and of macOS's resource forks.
                String name = file.getFileName().toString();
                if (name.toLowerCase(Locale.ROOT).endsWith(".jar") && !name.startsWith(".")) {
                    jars.add(file);
                }
            }
        } catch (IOException | DirectoryIteratorException noFolder) {
            // A folder that is not there yet holds nothing.
        }
        return jars;
    }
}
