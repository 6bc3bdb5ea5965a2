package arcade.runtime.plugin;

import arcade.api.ArcadeModule;
import arcade.api.DisplayModule;
import arcade.api.GameModule;
import arcade.api.Header;
import arcade.api.Plugin;
import arcade.runtime.step.BrokenContract;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Finds a JAR's plugins and checks each. This runs the JAR's code, so the host has another process do it. */
public final class JarInspector {
    private static final String SERVICES = "META-INF/services/" + Plugin.class.getName();
    private static final int LEVEL_BITS = 0xFF;

    private JarInspector() {}

    public static Inspection inspect(Path jar) {
        try {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                if (zip.getEntry(SERVICES) == null) {
                    return Inspection.refused("it has no " + SERVICES + " file that names its plugin class");
                }
            } catch (ZipException e) {
                return Inspection.refused(whyNoArchive(jar));
            }
            // Which type it is shows only in the header, and a display's class may need SLF4J to get that far.
            try (PluginLoader loader = PluginLoader.forDisplay(jar)) {
                return inspect(loader);
            }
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

    private static Inspection inspect(PluginLoader loader) {
        List<Inspection.Found> plugins = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        Iterator<Plugin> providers = ServiceLoader.load(Plugin.class, loader).iterator();
        while (true) {
            try {
                if (!providers.hasNext()) {
                    break;
                }
                Plugin plugin = providers.next();
                plugins.add(new Inspection.Found(plugin.getClass().getName(), check(plugin)));
            } catch (Throwable failure) {
                refusals.add(explain(failure));
            }
            if (plugins.size() + refusals.size() > Inspection.MAX_PLUGINS) {
                return Inspection.refused("it lists more than the limit of " + Inspection.MAX_PLUGINS + " plugins");
            }
        }
        return plugins.isEmpty() && refusals.isEmpty()
                ? Inspection.refused("its " + SERVICES + " file names no class")
                : new Inspection(plugins, refusals);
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
        Class<?> expected = header.type() == Header.Type.GAME ? GameModule.class : DisplayModule.class;
        ArcadeModule module = plugin.getModule();
        if (!expected.isInstance(module)) {
            throw new BrokenContract("its header calls for a " + expected.getSimpleName()
                    + ", but getModule() returned "
                    + (module == null ? "null" : "a " + module.getClass().getName()));
        }
        return header;
    }

    private static String explain(Throwable failure) {
        if (failure instanceof ServiceConfigurationError && failure.getCause() == null) {
            String detail = String.valueOf(failure.getMessage()).replace(Plugin.class.getName() + ": ", "");
            return "its services file is wrong: " + detail.substring(Math.max(0, detail.lastIndexOf(SERVICES)));
        }
        if (failure.getCause() instanceof NoSuchMethodException) {
            return "its plugin class needs to be public, with a public constructor without arguments";
        }
        return failure instanceof BrokenContract
                ? String.valueOf(failure.getMessage())
                : "it " + Blame.of(failure).sentence();
    }
}
