package arcade.core.loop;

import arcade.core.catalog.Catalog;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.catalog.Listing;
import arcade.core.home.Background;
import arcade.core.home.Failure;
import arcade.core.home.Home;
import arcade.core.home.Installation;
import arcade.core.home.Leftovers;
import arcade.core.process.Launcher;
import arcade.core.settings.SettingsFile;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What every command starts from: the user's folders and settings, and the plugins that can be found. */
public record Setup(Home home, SettingsFile settings, Catalog catalog) {
    /** Looks for plugins in these folders or JARs, then in the user's own folder, then in the installation's. */
    public static Setup of(List<Path> sources) {
        URLConnection.setDefaultUseCaches("jar", false);
        Home home = Home.ofUser();
        Background.finish("leftovers", () -> Leftovers.clear(home));
        SettingsFile settings = SettingsFile.open(home.settingsFile());
        List<Path> all = new ArrayList<>(sources);
        all.add(home.plugins());
        all.add(Installation.plugins());
        return new Setup(
                home,
                settings,
                Catalog.of(all, Launcher.logging(home, settings.current().gameHeapMb())));
    }

    /** Returns a launcher whose games print to the log. */
    public Launcher quietLauncher() {
        return Launcher.logging(home, settings.current().gameHeapMb());
    }

    /** Returns a launcher whose games print to standard error. */
    public Launcher loudLauncher() {
        return new Launcher(home, settings.current().gameHeapMb(), System.err::println);
    }

    /** Returns the game with this id, or fails with the ids that there are. */
    public InstalledPlugin game(String id) {
        InstalledPlugin game = catalog.find(all -> all.game(id));
        if (game == null) {
            throw missing("game", id, catalog.listing().games());
        }
        return game;
    }

    /** Returns the game in a JAR that was among the sources, or fails with the reason. */
    public InstalledPlugin gameIn(Path jar) {
        Path file = jar.toAbsolutePath().normalize();
        InstalledPlugin game = catalog.gameIn(file);
        if (game != null) {
            return game;
        }
        for (Listing.Rejected rejected : catalog.listing().rejected()) {
            if (rejected.file().equals(file)) {
                throw new Failure(jar + " cannot be used: " + rejected.reason());
            }
        }
        throw new Failure(jar + " holds no game");
    }

    InstalledPlugin display(String id) {
        InstalledPlugin display = catalog.find(all -> all.display(id));
        if (display == null) {
            throw missing("display", id, catalog.listing().displays());
        }
        return display;
    }

    private Failure missing(String kind, String id, List<InstalledPlugin> present) {
        String ids = present.stream().limit(20).map(InstalledPlugin::id).collect(Collectors.joining(", "));
        int rejected = catalog.listing().rejected().size();
        return new Failure("there is no " + kind + " \"" + id + "\"" + (present.isEmpty() ? "" : "; there are: " + ids)
                + (present.size() > 20 ? ", …" : "")
                + (rejected == 0
                        ? ""
                        : "; `arcade list` says why " + (rejected == 1 ? "a JAR" : rejected + " JARs")
                                + " cannot be used"));
    }
}
