package arcade.core.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Failure;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An author's files: a folder laid out as for Maven, a folder with sources and assets side by side, or one source file.
 * Files are known by their paths from the root of the sources, or of the JAR.
 */
public final class Project {
    private static final String SOURCES = "src/main/java";
    private static final String RESOURCES = "src/main/resources";
    private static final String LIBRARIES = "lib";
    private static final int MAX_FILES = 20_000;
    private static final Pattern QUOTED_FILE = Pattern.compile("\"/?([^\"\\\\\\n]{1,200}\\.\\w{1,5})\"");

    /** The files that editors, file managers and compilers make for themselves. */
    private static final Pattern IGNORED =
            Pattern.compile("[.#].*|.*(~|___jb_\\w+___|\\.(bak|tmp|swp|part|class|jar|iml))|Thumbs\\.db|desktop\\.ini");

    /** Leaves out what an IDE keeps beside a library, and copies of the SDK. */
    private static final Pattern LIBRARY =
            Pattern.compile("(?i)(?![.#]|arcade-(api|kit|testing)\\b).*(?<!-sources|-javadoc)\\.jar");

    /** The files at one moment. Two are equal if nothing was saved, added or removed between them. */
    public record Snapshot(
            SortedMap<String, Version> sources,
            SortedMap<String, Version> resources,
            SortedMap<String, Version> libraries) {}

    /** One state of a file. Its key tells it from another that was renamed into its place. */
    public record Version(
            Path file,
            long size,
            FileTime modified,
            @Nullable Object key) {
        public static Version of(Path file) throws IOException {
            return of(file, Files.readAttributes(file, BasicFileAttributes.class));
        }

        static Version of(Path file, BasicFileAttributes facts) {
            return new Version(file, facts.size(), facts.lastModifiedTime(), facts.fileKey());
        }
    }

    private final Path path;
    private final boolean oneFile;

    private Project(Path path, boolean oneFile) {
        this.path = path;
        this.oneFile = oneFile;
    }

    /** Returns the project at a path. A file under {@code src/main/java} stands for its whole project. */
    public static Project at(Path given) {
        Path path = given.toAbsolutePath().normalize();
        if (!Files.exists(path)) {
            throw new Failure(given + ": no such file or folder; `arcade new` starts a game");
        } else if (!Files.isDirectory(path) && !isSource(path.toString())) {
            throw new Failure(given + " is neither a folder nor a .java file");
        }
        for (Path root = path.getParent(); root != null; root = root.getParent()) {
            if (path.startsWith(root.resolve(SOURCES))) {
                return new Project(root, false);
            }
        }
        return new Project(path, !Files.isDirectory(path));
    }

    public Path path() {
        return path;
    }

    private static boolean isSource(String name) {
        return name.endsWith(".java");
    }

    /** Lists the files as they are now. */
    public Snapshot look() throws IOException, BuildFailure {
        Snapshot found = new Snapshot(new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
        if (oneFile) {
            addWithNamedFiles(found);
        } else if (Files.isDirectory(path.resolve(SOURCES))) {
            list(path.resolve(SOURCES)).forEach((name, version) -> add(found, name, version));
            found.resources().putAll(list(path.resolve(RESOURCES)));
        } else {
            list(path).forEach((name, version) -> add(found, name, version));
        }
        if (!oneFile) {
            found.libraries().putAll(list(path.resolve(LIBRARIES), Project::isLibrary));
        }
        if (found.sources().isEmpty()) {
            throw new BuildFailure(path + " holds no .java file; `arcade new` starts a game");
        }
        return found;
    }

    private static void add(Snapshot found, String name, Version version) {
        // The cabinet loads plugins without the module system.
        if (!name.equals("module-info.java")) {
            (isSource(name) ? found.sources() : found.resources()).put(name, version);
        }
    }

    /** A lone file may lie among anything, so only the files that it names in quotes belong to it. */
    private void addWithNamedFiles(Snapshot found) throws IOException {
        Path folder = Objects.requireNonNull(path.getParent());
        List<Path> files = new ArrayList<>(List.of(path));
        Matcher quoted = QUOTED_FILE.matcher(new String(Files.readAllBytes(path), UTF_8));
        while (quoted.find()) {
            try {
                files.add(folder.resolve(quoted.group(1)).normalize());
            } catch (InvalidPathException justText) {
                // It only looked like a file's name.
            }
        }
        for (Path file : files) {
            if (file.startsWith(folder) && Files.isRegularFile(file)) {
                add(found, nameOf(folder, file), Version.of(file));
            }
        }
    }

    private Map<String, Version> list(Path root) throws IOException, BuildFailure {
        return list(root, file -> !isIgnored(file));
    }

    private Map<String, Version> list(Path root, Predicate<Path> takes) throws IOException, BuildFailure {
        Map<String, Version> files = new HashMap<>();
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes facts) {
                boolean wanted = folder.equals(root) || !(isIgnored(folder) || folder.equals(path.resolve("target")));
                return wanted ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
                if (facts.isRegularFile() && takes.test(file)) {
                    files.put(nameOf(root, file), Version.of(file, facts));
                }
                return files.size() > MAX_FILES ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (failure instanceof NoSuchFileException
                        || failure instanceof FileSystemLoopException
                        || isIgnored(file)) {
                    return FileVisitResult.CONTINUE;
                }
                throw failure;
            }
        });
        if (files.size() > MAX_FILES) {
            throw new BuildFailure(root + " holds more than the limit of 20,000 files; name the game's own folder");
        }
        return files;
    }

    private static boolean isLibrary(Path file) {
        return LIBRARY.matcher(String.valueOf(file.getFileName())).matches();
    }

    private static boolean isIgnored(Path file) {
        return IGNORED.matcher(String.valueOf(file.getFileName())).matches();
    }

    private static String nameOf(Path root, Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }
}
