package arcade.core.host;

import arcade.core.base.Background;
import arcade.core.base.Disk;
import arcade.core.base.Failure;
import arcade.core.base.Home;
import arcade.core.base.Installation;
import arcade.core.base.Scratch;
import arcade.core.catalog.Catalog;
import arcade.core.catalog.Listing;
import arcade.core.process.GameLauncher;
import arcade.core.process.GameProcesses;
import arcade.core.process.Trust;
import arcade.core.settings.Settings;
import arcade.core.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import org.slf4j.LoggerFactory;

/** Gives a home that has no list of trusted JARs its first: the display in its settings, and the games of its runs. */
final class TrustUpgrade {
    private TrustUpgrade() {}

    static void runIfDue(Home home, Settings settings, List<Path> sources, GameLauncher launcher) {
        if (Files.exists(home.trustFile())) {
            return;
        }
        try {
            if (settings.display().isPresent()) {
                trustDisplay(settings.display().get(), home, settings, sources, launcher);
            }
            if (Files.exists(home.database()) && launcher.whyUnconfined().isPresent()) {
                allowStoredRuns(home, launcher.trust());
            }
            launcher.trust().create();
        } catch (IOException | CompletionException e) {
            LoggerFactory.getLogger(TrustUpgrade.class)
                    .warn("Could not make the list of trusted JARs: {}", Failure.explain(e));
        }
    }

    private static void trustDisplay(String id, Home home, Settings settings, List<Path> sources, GameLauncher own)
            throws IOException {
        // Where nothing can be confined, this reads only the JARs whose code the earlier release has run to list them.
        Path earlier = Scratch.folder().resolve(Disk.uniqueName());
        StringBuilder lines = new StringBuilder();
        String[] copies =
                own.whyUnconfined().isPresent() ? home.copies().toFile().list() : null;
        for (String name : Objects.requireNonNullElse(copies, new String[0])) {
            lines.append(name.endsWith(".jar") ? "games " + name.replace(".jar", "\n") : "");
        }
        Trust forNow = new Trust(Files.writeString(earlier, lines), Installation.bundledList());
        try (GameLauncher launcher =
                        new GameProcesses(home, settings.gameHeapMb(), GameProcesses.DEFAULT_LIMIT, forNow);
                Catalog catalog = new Catalog(home, sources, launcher)) {
            List<Listing.Untrusted> offers = catalog.claimants(id);
            if (offers.size() == 1) {
                own.trust()
                        .tryGrant(
                                offers.get(0).digest(),
                                Trust.Level.DISPLAYS,
                                offers.get(0).file());
            }
        }
    }

    private static void allowStoredRuns(Home home, Trust trust) throws IOException {
        try (Store store = new Store(home, notice -> {})) {
            Optional<Set<String>> digests = Background.await(store.jars());
            for (String digest : digests.orElse(Set.of())) {
                trust.grant(digest, Trust.Level.GAMES, home.copies().resolve(digest + ".jar"));
            }
        }
    }
}
