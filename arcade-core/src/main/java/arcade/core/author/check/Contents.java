package arcade.core.author.check;

import arcade.core.author.CodeScan;
import arcade.core.process.GameChannel;
import arcade.core.process.GameFault;
import arcade.core.process.GameLauncher;
import arcade.core.process.Refusal;
import arcade.runtime.process.AssetFiles;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.Request;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds what is wrong with a JAR's files, including those that a short game never gets to. */
final class Contents {
    private static final int OLDEST_JAVA = 17;

    private final Path jar;
    private final Set<String> names = new TreeSet<>();
    private final Set<String> classes = new TreeSet<>();
    private final Set<String> strings = new TreeSet<>();
    private final Map<String, Set<String>> usedByFolder = new HashMap<>();
    private int java;

    private Contents(Path jar) {
        this.jar = jar;
    }

    static Contents of(Path jar) throws IOException {
        Contents contents = new Contents(jar);
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(entry -> !entry.isDirectory()).toList()) {
                String name = entry.getName();
                contents.names.add(name);
                if (name.endsWith(".class") && !name.startsWith("META-INF/")) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        contents.add(name, ClassFile.read(in));
                    } catch (IOException e) {
                        throw new IOException(name + " cannot be read", e);
                    }
                }
            }
        }
        return contents;
    }

    private void add(String name, ClassFile file) {
        usedByFolder.computeIfAbsent(folderOf(name), folder -> new TreeSet<>()).addAll(file.classes());
        java = Math.max(java, file.java());
        classes.addAll(file.classes());
        strings.addAll(file.strings());
    }

    /** Takes the uses of classes that the plugins' code reaches and the JAR lacks. */
    void check(List<CodeScan.Finding> missing, Report report) {
        List<CodeScan.Finding> certain =
                missing.stream().filter(use -> use.library().isEmpty()).toList();
        // A minimised JAR may name a class of the kit that it lacks, for a constant that the compiler has copied.
        if (holdsKit(classes) && !holdsKit(names)) {
            report.fail("contents", "It uses the kit without bundling it; `arcade build` puts the kit in the JAR");
        } else if (certain.isEmpty()) {
            report.pass("contents", names.size() + " files");
        } else {
            report.list(certain, use -> report.fail("contents", use + ", which is not in the JAR. " + use.advice()));
        }
        // A library may do without its optional ones.
        report.list(
                missing.stream().filter(use -> use.library().isPresent()).toList(),
                use -> report.note("contents", use + ", which is not in the JAR"));
        if (names.stream().anyMatch(name -> name.startsWith("arcade/api/"))) {
            report.note("contents", "It holds a copy of the API, which the cabinet ignores; leave it out");
        }
        if (java > OLDEST_JAVA) {
            report.note("contents", "It needs Java " + java + "; compile with --release 17 to run in every cabinet");
        }
    }

    private static boolean holdsKit(Set<String> paths) {
        return paths.stream().anyMatch(path -> path.startsWith("arcade/kit/"));
    }

    private static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** Names what the game's own package uses in vain. A game that catches the exception shows no sign of that. */
    void noteRefusals(String pluginClass, Report report) {
        Set<String> used = usedByFolder.getOrDefault(folderOf(pluginClass.replace('.', '/')), Set.of());
        for (Refusal refusal : Refusal.values()) {
            refusal.classes().stream()
                    .filter(type -> used.contains(type.replace('.', '/')))
                    .findFirst()
                    .ifPresent(type -> report.note("trust", "It uses " + type + ", but " + refusal.advice()));
        }
    }

    /** Decodes every picture, sound and font, and tries every path that the code spells in another letter case. */
    Set<String> assetFaults(GameLauncher launcher) {
        Set<String> paths = new TreeSet<>(names);
        Set<String> lowerCase = names.stream().map(Contents::lower).collect(Collectors.toSet());
        strings.stream()
                .filter(text -> lowerCase.contains(lower(text.replaceFirst("^/", ""))))
                .forEach(paths::add);
        paths.removeIf(path -> !AssetFiles.isAsset(path));
        Set<String> faults = new LinkedHashSet<>();
        // The decoders are native code, so a stranger's files get a game's process. One that crashes it costs another.
        for (Iterator<String> rest = paths.iterator(); rest.hasNext(); ) {
            String path = "";
            try (GameChannel decoder = launcher.open(line -> {})) {
                while (rest.hasNext()) {
                    path = rest.next();
                    decode(decoder, path, faults);
                }
            } catch (GameFault fault) {
                faults.add(path + ": its decoder " + fault.getMessage());
            }
        }
        return faults;
    }

    private void decode(GameChannel decoder, String path, Set<String> faults) throws GameFault {
        decoder.send(new Request.Decode(jar.toString(), path));
        while (!decoder.isIdle()) {
            if (decoder.poll(System.nanoTime() + TimeUnit.DAYS.toNanos(1)) instanceof Reply.Problem problem) {
                faults.add(problem.text());
            }
        }
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
