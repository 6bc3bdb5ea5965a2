package arcade.core.author;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Plugin;
import arcade.core.base.Disk;
import arcade.core.base.Failure;
import arcade.core.base.Scratch;
import arcade.core.base.StaleFiles;
import arcade.runtime.assets.Asset;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Makes a project into a plugin JAR. The same files and the same JDK give the same bytes. One thread. */
public final class JarBuilder {
    private static final String SERVICES = "META-INF/services/" + Plugin.class.getName();
    private static final String MANIFEST = "META-INF/MANIFEST.MF";
    private static final String KIT = "arcade/kit/";

    /** The readers of Tiled's and Aseprite's files, with their parsers. The rest of the kit does not use them. */
    private static final String FORMATS = KIT + "formats/";

    private static final LocalDateTime EVERY_FILES_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final List<Path> sdkClassPath;
    private final Map<String, byte[]> kit = new HashMap<>();
    private SourceCompiler compiler;
    private Map<String, Project.Version> libraryJars = Map.of();
    private Map<String, byte[]> libraries = Map.of();
    private Optional<Path> libraryCopy = Optional.empty();
    private List<String> kitUsedByLibraries = List.of();
    private Map<String, String> compiledSources = Map.of();
    private Map<String, byte[]> classes = Map.of();

    public JarBuilder(Sdk sdk) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new Failure("the Java in " + System.getProperty("java.home")
                    + " has no compiler; install a JDK, version 17 or later, and set JAVA_HOME to it");
        }
        sdkClassPath = sdk.classPath();
        compiler = new SourceCompiler(sdkClassPath);
        try (ZipFile jar = new ZipFile(sdk.kit().toFile())) {
            for (ZipEntry entry : jar.stream().toList()) {
                if (entry.getName().startsWith(KIT) && !entry.isDirectory()) {
                    kit.put(entry.getName(), jar.getInputStream(entry).readAllBytes());
                }
            }
        }
    }

    /** Writes the JAR, at one of {@link Deflater}'s levels. Unchanged sources are not compiled again. */
    public void build(Project.Snapshot project, Path jar, int compression) throws IOException, BuildFailure {
        checkSize(project);
        if (!project.libraries().equals(libraryJars)) {
            useLibraries(project.libraries());
        }
        Map<String, String> sources = read(project.sources());
        if (!sources.equals(compiledSources)) {
            classes = compiler.compile(sources);
            compiledSources = sources;
        }
        Map<String, byte[]> entries = new TreeMap<>(libraries);
        for (Map.Entry<String, Project.Version> resource : project.resources().entrySet()) {
            String name = resource.getKey();
            entries.merge(
                    name,
                    Files.readAllBytes(resource.getValue().file()),
                    (theirs, own) -> Libraries.overlay(name, theirs, own));
        }
        if (uses(KIT)) {
            entries.putAll(kit);
        }
        if (!uses(FORMATS)) {
            entries.keySet().removeIf(name -> name.startsWith(FORMATS));
        }
        entries.putAll(classes);
        List<String> plugins = PluginFinder.find(classes.keySet(), entries);
        entries.put(SERVICES, (String.join("\n", plugins) + "\n").getBytes(UTF_8));
        entries.keySet().removeIf(name -> name.startsWith("arcade/api/") || name.equals(MANIFEST));
        write(entries, jar, compression);
    }

    /** The compiler keeps its JARs open, so it gets a copy: the author's may be replaced or deleted at any time. */
    private void useLibraries(Map<String, Project.Version> jars) throws IOException, BuildFailure {
        Map<String, byte[]> merged = Libraries.merge(jars);
        // The SDK's kit is the one that the sources are compiled against.
        merged.keySet().removeIf(name -> name.startsWith(KIT));
        Path copy = Scratch.folder().resolve(Disk.uniqueName() + ".jar");
        write(merged, copy, Deflater.NO_COMPRESSION);
        compiler.close();
        libraryCopy.ifPresent(StaleFiles::delete);
        libraryCopy = Optional.of(copy);
        compiler = new SourceCompiler(
                Stream.concat(sdkClassPath.stream(), Stream.of(copy)).toList());
        compiledSources = Map.of();
        libraries = merged;
        libraryJars = jars;
        kitUsedByLibraries = kitUsedBy(merged);
    }

    /** Compiles the last sources once more, only so that the next change is compiled sooner. */
    public void warmUp() throws BuildFailure {
        if (!compiledSources.isEmpty()) {
            compiler.compile(compiledSources);
        }
    }

    private static void checkSize(Project.Snapshot project) throws BuildFailure {
        long bytes = Stream.concat(project.sources().values().stream(), project.resources().values().stream())
                .mapToLong(Project.Version::size)
                .sum();
        if (bytes > Asset.MAX_TOTAL_BYTES) {
            throw new BuildFailure("the project's files take " + (bytes >> 20) + " MB, over the limit of 256 MB");
        }
    }

    private static Map<String, String> read(Map<String, Project.Version> files) throws IOException, BuildFailure {
        Map<String, String> sources = new TreeMap<>();
        for (Map.Entry<String, Project.Version> file : files.entrySet()) {
            try {
                String text = Files.readString(file.getValue().file());
                sources.put(file.getKey(), text.startsWith("\uFEFF") ? text.substring(1) : text);
            } catch (CharacterCodingException e) {
                throw new BuildFailure(file.getKey() + " is not UTF-8 text; save it in that encoding");
            }
        }
        return sources;
    }

    private boolean uses(String folder) {
        return kitUsedByLibraries.contains(folder) || mentions(classes, folder);
    }

    private static List<String> kitUsedBy(Map<String, byte[]> files) {
        return Stream.of(KIT, FORMATS).filter(folder -> mentions(files, folder)).toList();
    }

    private static boolean mentions(Map<String, byte[]> files, String folder) {
        return files.values().stream().anyMatch(file -> new String(file, ISO_8859_1).contains(folder));
    }

    private static void write(Map<String, byte[]> entries, Path jar, int compression) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar), 1 << 16))) {
            zip.setLevel(compression);
            add(zip, MANIFEST, "Manifest-Version: 1.0\r\n\r\n".getBytes(UTF_8));
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                add(zip, entry.getKey(), entry.getValue());
            }
        }
    }

    private static void add(ZipOutputStream zip, String name, byte[] content) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(EVERY_FILES_TIME);
        zip.putNextEntry(entry);
        zip.write(content);
    }
}
