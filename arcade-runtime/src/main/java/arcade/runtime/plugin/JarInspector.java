package arcade.runtime.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.ArcadeModule;
import arcade.api.DisplayModule;
import arcade.api.GameModule;
import arcade.api.Header;
import arcade.api.Plugin;
import arcade.api.server.DisplayServer;
import arcade.runtime.step.BrokenContract;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Finds a JAR's plugins and checks each. This runs the JAR's code, so the host has another process do it. */
public final class JarInspector {
    private static final String SERVICES = "META-INF/services/" + Plugin.class.getName();
    private static final int MAX_SERVICES_BYTES = 1 << 20;
    private static final int LEVEL_BITS = 0xFF;

    private JarInspector() {}

    /** Says why a file is no plugin JAR, as far as that shows without running anything in it. */
    public static Optional<String> whyNoPlugin(Path jar) throws IOException {
        if (!Files.readAttributes(jar, BasicFileAttributes.class).isRegularFile()) {
            return Optional.of(Files.isDirectory(jar) ? "it is a folder, not a JAR file" : "it is not a regular file");
        }
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.getEntry(SERVICES) != null
                    ? Optional.empty()
                    : Optional.of("it has no " + SERVICES + " file that names its plugin class");
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            return Optional.of(whyNoArchive(jar));
        }
    }

    public static Inspection inspect(Path jar) {
        try (PluginLoader loader = PluginLoader.forEither(jar)) {
            return inspect(loader, classNames(jar));
        } catch (IOException e) {
            return Inspection.refused("it cannot be read: " + e.getMessage());
        }
    }

    private static String whyNoArchive(Path jar) throws IOException {
        try (InputStream in = Files.newInputStream(jar)) {
            byte[] start = in.readNBytes(2);
            if (start.length == 0) {
                return "the file is empty";
            }
            return Arrays.equals(start, new byte[] {'P', 'K'})
                    ? "it is truncated or damaged; if it is still being copied, it will appear when whole"
                    : "it is not a JAR (ZIP) file";
        }
    }

    private static Inspection inspect(PluginLoader loader, Set<String> classNames) {
        if (classNames.isEmpty()) {
            return Inspection.refused("its " + SERVICES + " file names no class");
        } else if (classNames.size() > Inspection.MAX_PLUGINS) {
            return Inspection.refused("it lists more than the limit of " + Inspection.MAX_PLUGINS + " plugins");
        }
        List<Inspection.Found> plugins = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        for (String className : classNames) {
            try {
                plugins.add(new Inspection.Found(className, check(make(loader, className))));
            } catch (Throwable failure) {
                String reason = failure instanceof BrokenContract
                        ? String.valueOf(failure.getMessage())
                        : "it " + FaultReport.of(failure).sentence();
                refusals.add(FaultReport.shorten(reason, Inspection.MAX_REASON));
            }
        }
        return new Inspection(plugins, refusals);
    }

    /** Reads the services file. ServiceLoader would refuse one that an editor saved with a byte-order mark. */
    private static Set<String> classNames(Path jar) throws IOException {
        Set<String> names = new LinkedHashSet<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            ZipEntry services = zip.getEntry(SERVICES);
            String text = services == null
                    ? ""
                    : new String(zip.getInputStream(services).readNBytes(MAX_SERVICES_BYTES), UTF_8);
            for (String line : text.replace("\uFEFF", "").lines().toList()) {
                names.add(line.split("#", -1)[0].strip());
            }
        }
        names.remove("");
        return names;
    }

    private static Plugin make(PluginLoader loader, String className) throws ReflectiveOperationException {
        try {
            if (!Plugin.class.isAssignableFrom(loader.loadClass(className))) {
                throw new BrokenContract(
                        "its services file names " + className + ", which is no " + Plugin.class.getName());
            }
            return loader.plugin(className);
        } catch (ClassNotFoundException e) {
            throw new BrokenContract("its services file is wrong: the class " + className + " is not in the JAR");
        } catch (NoSuchMethodException | IllegalAccessException | InstantiationException e) {
            throw new BrokenContract(
                    "its plugin class needs to be public and not abstract, with a public constructor without arguments");
        }
    }

    private static Header check(Plugin plugin) {
        Header header = plugin.getHeader();
        if (header == null) {
            throw new BrokenContract("getHeader() returned null");
        }
        int level = header.magic() & LEVEL_BITS;
        if ((header.magic() & ~LEVEL_BITS) != (Plugin.MAGIC & ~LEVEL_BITS) || level == 0) {
            throw new BrokenContract("its magic number 0x" + Integer.toHexString(header.magic())
                    + " is not Arcade's; pass Plugin.MAGIC to the header");
        }
        if (level > (Plugin.MAGIC & LEVEL_BITS)) {
            throw new BrokenContract("its magic number is for the newer API level " + level
                    + ", and this cabinet has level " + (Plugin.MAGIC & LEVEL_BITS) + "; upgrade Arcade");
        }
        Class<?> expected = header.type() == Header.Type.GAME
                ? GameModule.class
                : header.listens() ? DisplayServer.class : DisplayModule.class;
        ArcadeModule module = plugin.getModule();
        if (!expected.isInstance(module)) {
            throw new BrokenContract("its header calls for a " + expected.getSimpleName()
                    + ", but getModule() returned "
                    + (module == null ? "null" : "a " + module.getClass().getName()));
        }
        return header;
    }
}
