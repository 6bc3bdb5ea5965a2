package arcade.core.host;

import arcade.api.ArcadeModule;
import arcade.core.process.InstalledPlugin;
import arcade.runtime.plugin.FaultReport;
import arcade.runtime.plugin.PluginLoader;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Makes displays' modules. Each JAR has one loader for life, as native libraries can belong to only one. Thread-safe. */
public final class DisplayLoaders {
    private final Map<String, PluginLoader> loaders = new HashMap<>();

    DisplayLoaders() {}

    public ArcadeModule newModule(InstalledPlugin display) throws IOException, ReflectiveOperationException {
        return loader(display).plugin(display.className()).getModule();
    }

    private synchronized PluginLoader loader(InstalledPlugin display) throws IOException {
        PluginLoader loader = loaders.get(display.digest());
        if (loader == null) {
            loader = PluginLoader.forDisplay(display.copy());
            loaders.put(display.digest(), loader);
        }
        return loader;
    }

    /** Returns the line that says why a display did not start. */
    public static String whyNot(InstalledPlugin display, Throwable thrown) {
        boolean plain = thrown instanceof RuntimeException && thrown.getMessage() != null;
        return "The display \"" + display.id() + "\" cannot start: "
                + (plain ? thrown.getMessage() : "it " + FaultReport.of(thrown).sentence());
    }
}
