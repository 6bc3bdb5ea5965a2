package arcade.core.author.check;

import arcade.api.Resource;
import arcade.api.Text;
import arcade.core.base.Home;
import arcade.runtime.assets.AssetLoader;
import arcade.runtime.assets.Assets;
import arcade.runtime.plugin.PluginLoader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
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
                        contents.add(ClassFile.read(in));
                    } catch (IOException e) {
                        throw new IOException(name + " cannot be read", e);
                    }
                }
            }
        }
        return contents;
    }

    private void add(ClassFile file) {
        java = Math.max(java, file.java());
        classes.addAll(file.classes());
        strings.addAll(file.strings());
    }

    void check(Report report) {
        if (classes.stream().anyMatch(name -> name.startsWith("arcade/kit/") && !names.contains(name + ".class"))) {
            report.fail("contents", "It uses the kit without bundling it; `arcade build` puts the kit in the JAR");
        } else {
            report.pass("contents", names.size() + " files");
        }
        if (names.stream().anyMatch(name -> name.startsWith("arcade/api/"))) {
            report.note("contents", "It holds a copy of the API, which the cabinet ignores; leave it out");
        }
        if (java > OLDEST_JAVA) {
            report.note("contents", "It needs Java " + java + "; compile with --release 17 to run in every cabinet");
        }
    }

    /** Decodes every picture, sound and font, and tries every path that the code spells in another letter case. */
    Set<String> assetFaults(Home home) throws IOException {
        System.setProperty("arcade.natives", home.natives("stb").toString());
        Set<String> paths = new TreeSet<>(names);
        Set<String> lowerCase = names.stream().map(Contents::lower).collect(Collectors.toSet());
        strings.stream()
                .filter(text -> lowerCase.contains(lower(text.replaceFirst("^/", ""))))
                .forEach(paths::add);
        Set<String> faults = new LinkedHashSet<>();
        try (PluginLoader files = PluginLoader.forGame(jar)) {
            for (String path : paths) {
                try {
                    new AssetLoader(files, new Assets(), faults::add).preload(resourceAt(path));
                } catch (IllegalStateException tooLarge) {
                    faults.add(String.valueOf(tooLarge.getMessage()));
                }
            }
        }
        return faults;
    }

    private static List<Resource> resourceAt(String path) {
        return switch (lower(path.substring(Math.max(0, path.lastIndexOf('.'))))) {
            case ".png", ".bmp", ".jpg", ".jpeg", ".gif" -> List.of(Resource.sprite(path));
            case ".wav", ".ogg" -> List.of(Resource.sound(path));
            case ".ttf" -> List.of(Resource.font(path, Text.CELL_HEIGHT));
            default -> List.of();
        };
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
