package arcade.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Plugin;
import arcade.core.home.Installation;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** Builds a real plugin JAR from source. */
final class PluginJar {
    static final String SERVICES = "META-INF/services/arcade.api.Plugin";
    static final String IMPORTS = "import arcade.api.*; import java.util.*; ";

    private static final Map<String, Map<String, byte[]>> COMPILED = new ConcurrentHashMap<>();

    /** The JAR's files by name, for a test to change. */
    final Map<String, byte[]> entries = new TreeMap<>();

    private PluginJar() {}

    /** Compiles one public class, which may use the API and java.util without imports, and lists it as the plugin. */
    static PluginJar of(String className, String source) {
        PluginJar jar = new PluginJar();
        jar.entries.putAll(COMPILED.computeIfAbsent(source, unused -> compile(className, source)));
        return jar.with(SERVICES, className + "\n");
    }

    /** Returns the game "counter", with pieces of its source replaced: each old text, then the new. */
    static PluginJar counter(String... replacements) {
        String source = source("Counter");
        for (int i = 0; i < replacements.length; i += 2) {
            assertThat(source).contains(replacements[i]);
            source = source.replace(replacements[i], replacements[i + 1]);
        }
        return of("Counter", source);
    }

    static String source(String className) {
        try (InputStream in = PluginJar.class.getResourceAsStream("/" + className + ".java")) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, byte[]> compile(String className, String source) {
        try {
            Path folder = Files.createTempDirectory(Arcade.STAGED.getParent(), "plugin");
            Path file = Files.writeString(folder.resolve(className + ".java"), IMPORTS + source);
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            String[] arguments = {
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-source",
                "17",
                "-target",
                "17",
                "-cp",
                Installation.jarOf(Plugin.class).toString(),
                file.toString()
            };
            int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments);
            assertThat(status).as(errors.toString(UTF_8)).isZero();
            Map<String, byte[]> classes = new HashMap<>();
            for (File made : folder.toFile().listFiles((parent, name) -> name.endsWith(".class"))) {
                classes.put(made.getName(), Files.readAllBytes(made.toPath()));
                Files.delete(made.toPath());
            }
            Files.delete(file);
            Files.delete(folder);
            return classes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    PluginJar with(String name, String text) {
        return with(name, text.getBytes(UTF_8));
    }

    PluginJar with(String name, byte[] content) {
        entries.put(name, content);
        return this;
    }

    byte[] bytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    Path writeTo(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes());
    }
}
