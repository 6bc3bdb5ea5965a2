package arcade.runtime.plugin;

import arcade.api.Plugin;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;

/** The classes of one plugin JAR. Besides its own they see the JDK and the API, and a display's also see SLF4J. */
public class PluginLoader extends URLClassLoader {
    /** What stack traces call every plugin's loader, which tells its frames from the cabinet's. */
    static final String NAME = "plugin";

    static {
        registerAsParallelCapable();
    }

    private final boolean sharesLogging;

    protected PluginLoader(Path jar, boolean sharesLogging) throws IOException {
        super(NAME, new URL[] {ClassPath.urlOf(jar)}, ClassLoader.getPlatformClassLoader());
        this.sharesLogging = sharesLogging;
    }

    public static PluginLoader forGame(Path jar) throws IOException {
        return new PluginLoader(jar, false);
    }

    public static PluginLoader forDisplay(Path jar) throws IOException {
        return new PluginLoader(jar, true);
    }

    /** Returns a loader for reading a header, which alone tells the type. SLF4J is lent to a JAR that has none. */
    static PluginLoader forEither(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return new PluginLoader(jar, zip.getEntry("org/slf4j/LoggerFactory.class") == null);
        }
    }

    /** Makes a plugin that an {@link Inspection} found. */
    public Plugin plugin(String className) throws ReflectiveOperationException {
        return loadClass(className).asSubclass(Plugin.class).getConstructor().newInstance();
    }

    /** Shared packages come from the host even if the JAR has a copy, so that both sides mean the same types. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("arcade.api.") || (sharesLogging && name.startsWith("org.slf4j."))) {
            return Class.forName(name, false, Plugin.class.getClassLoader());
        }
        Class<?> type = super.loadClass(name, resolve);
        if (name.equals("javax.imageio.ImageIO")) {
            // Its cache is a temporary file, which a confined game cannot make. Loading it sooner would slow every
            // start.
            ImageIO.setUseCache(false);
        }
        return type;
    }
}
