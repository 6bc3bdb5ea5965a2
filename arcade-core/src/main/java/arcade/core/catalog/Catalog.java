package arcade.core.catalog;

import arcade.core.base.Background;
import arcade.core.base.Home;
import arcade.core.process.GameLauncher;
import arcade.core.process.InstalledPlugin;
import arcade.core.process.Trust;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Knows the plugins in some folders. Where two have one id, the one from the earlier folder wins. Thread-safe. */
public final class Catalog implements AutoCloseable {
    private static final long SCAN_NANOS = 400_000_000;

    /** Hundreds of JARs are scanned less often, so that watching them stays cheap. */
    private static final long SCAN_NANOS_A_JAR = 1_200_000;

    private final List<Path> folders = new ArrayList<>();
    private final List<Path> namedJars = new ArrayList<>();
    private final Path indexFile;
    private final Path copies;
    private final JarArchive archive;
    private final Trust trust;
    private final Background background = new Background();
    private final Inspector inspector;
    private final Map<Path, JarFacts> known;
    private final Map<Path, JarFacts> unsaved = new HashMap<>();

    /** The stamps of the JARs that are being inspected. */
    private final Map<Path, String> pending = new HashMap<>();

    private Map<Path, String> present = Map.of();
    private List<Path> inFolders = List.of();
    private @Nullable Listing listing;

    /** Scans the sources, which are folders or single JARs, and starts to inspect what is new. */
    public Catalog(Home home, List<Path> sources, GameLauncher launcher) {
        for (Path source : sources) {
            (Files.isRegularFile(source) ? namedJars : folders)
                    .add(source.toAbsolutePath().normalize());
        }
        indexFile = home.cache().resolve("catalog");
        copies = home.copies();
        archive = new JarArchive(copies);
        trust = launcher.trust();
        inspector = new Inspector(launcher, archive, background);
        known = CatalogCache.load(indexFile);
        for (Iterator<JarFacts> all = known.values().iterator(); all.hasNext(); ) {
            JarFacts facts = all.next();
            if (!facts.digest().isEmpty() && !facts.isUnread()) {
                inspector.cache(facts);
                if (!Files.exists(archive.path(facts.digest()))) {
                    all.remove();
                }
            }
        }
        scan();
    }

    /** Keeps scanning. Polling also sees through symlinks and on network drives. */
    public void watch() {
        background.start("catalog", () -> {
            while (!Thread.currentThread().isInterrupted()) {
                saveIndex();
                LockSupport.parkNanos(Math.max(SCAN_NANOS, SCAN_NANOS_A_JAR * scan()));
            }
        });
    }

    /** Looks for JARs that have come, gone or changed or are trusted otherwise, and returns how many there are. */
    public int scan() {
        trust.refresh();
        Map<Path, String> found = PluginFolders.stamps(folders, copies);
        List<Path> installed = List.copyOf(found.keySet());
        found.putAll(PluginFolders.stamps(namedJars, copies));
        synchronized (this) {
            if (known.values().removeIf(facts -> !inspector.isCurrent(facts)) || !found.equals(present)) {
                present = found;
                inFolders = installed;
                listing = null;
                found.forEach(this::inspectIfNew);
            }
        }
        return found.size();
    }

    private void inspectIfNew(Path jar, String stamp) {
        JarFacts facts = factsOf(jar);
        boolean named = namedJars.contains(jar);
        boolean due = facts == null || facts.isSlow() || (named && facts.isUnread());
        if (due && !stamp.equals(pending.put(jar, stamp))) {
            if (facts != null && !facts.isSlow()) {
                known.remove(jar);
            }
            var unused = inspector
                    .submit(jar, stamp, named, factsOf(jar) != null, level -> learn(jar, JarFacts.slow(stamp, level)))
                    .thenAccept(result -> learn(jar, result));
        }
    }

    private synchronized void learn(Path jar, JarFacts facts) {
        if (facts.isSlow() ? facts.stamp().equals(pending.get(jar)) : pending.remove(jar, facts.stamp())) {
            known.put(jar, facts);
            if (facts.lasting()) {
                unsaved.put(jar, facts);
            }
            listing = null;
            notifyAll();
        }
    }

    private void saveIndex() {
        Map<Path, JarFacts> all;
        synchronized (this) {
            if (unsaved.isEmpty()) {
                return;
            }

            all = new HashMap<>(known);
            all.putAll(unsaved);
            unsaved.clear();
        }
        Set<Path> gone = all.keySet().stream().filter(Files::notExists).collect(Collectors.toSet());
        all.keySet().removeAll(gone);
        CatalogCache.save(indexFile, all);
        synchronized (this) {
            known.keySet().removeIf(jar -> gone.contains(jar) && !present.containsKey(jar));
        }
    }

    private @Nullable JarFacts factsOf(Path jar) {
        JarFacts facts = known.get(jar);
        return facts != null && facts.stamp().equals(present.get(jar)) ? facts : null;
    }

    /** Returns what is known now: the same instance until something changes. */
    public synchronized Listing listing() {
        if (listing == null) {
            ListingBuilder builder = new ListingBuilder(archive);
            for (Path jar : inFolders) {
                builder.add(jar, factsOf(jar));
            }
            for (int i = namedJars.size() - 1; i >= 0; i--) {
                builder.override(namedJars.get(i), factsOf(namedJars.get(i)));
            }
            listing = builder.build();
        }
        return listing;
    }

    /** Waits until every JAR has been inspected. */
    public Listing complete() {
        return await(all -> false);
    }

    /** Waits until every JAR has been inspected, apart from slow ones if the listing is sufficient without them. */
    public synchronized Listing await(Predicate<Listing> sufficient) {
        try {
            while (!pending.isEmpty()
                    && (pending.keySet().stream().anyMatch(jar -> factsOf(jar) == null && present.containsKey(jar))
                            || !sufficient.test(listing()))) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        return listing();
    }

    /** Waits for the plugin that a query gives, and returns it, or null if there is none. */
    public @Nullable InstalledPlugin find(Function<Listing, @Nullable InstalledPlugin> query) {
        return query.apply(await(all -> query.apply(all) != null));
    }

    /**
     * Waits for the JARs that are not trusted and that a display's id can mean. There are none if a trusted JAR has that
     * display, or might have but could not be read this time.
     */
    public synchronized List<Listing.Untrusted> claimants(String displayId) {
        if (apparentClaimants(displayId).size() == 1) {
            // The caller is about to trust that JAR, and one whose header was read before a rival's may have hidden it.
            complete();
            inspector.separateUntrusted();
            known.values().removeIf(facts -> facts.level() == Trust.Level.NONE);
            listing = null;
            present.forEach(this::inspectIfNew);
        }
        return apparentClaimants(displayId);
    }

    private List<Listing.Untrusted> apparentClaimants(String displayId) {
        Listing all = await(now ->
                now.display(displayId) != null || (!now.offering(displayId).isEmpty() && !isTrustedJarUnknown()));
        return all.display(displayId) != null || isTrustedJarUnknown() ? List.of() : all.offering(displayId);
    }

    private boolean isTrustedJarUnknown() {
        return present.keySet().stream()
                .map(this::factsOf)
                .anyMatch(facts -> facts != null
                        && facts.level().includes(Trust.Level.DISPLAYS)
                        && (facts.isSlow() || !facts.lasting()));
    }

    /** Waits for the first game in a JAR that was named by its path, and returns it, or null if there is none. */
    public synchronized @Nullable InstalledPlugin gameIn(Path jar) {
        return find(all -> {
            JarFacts facts = factsOf(jar);
            return all.games().stream()
                    .filter(game -> facts != null && game.digest().equals(facts.digest()))
                    .findFirst()
                    .orElse(null);
        });
    }

    /**
     * Waits for the game that a run was made on: from the same JAR content if there is still a copy of that, and
     * otherwise the installed one with this id. Returns null if there is neither.
     */
    public @Nullable InstalledPlugin version(String id, String digest) {
        InstalledPlugin current = listing().game(id);
        Path copy = archive.path(digest);
        if (current != null && current.digest().equals(digest)) {
            return current;
        } else if (!Files.exists(copy)) {
            return find(all -> all.game(id));
        }
        JarFacts facts = Background.await(inspector.submit(copy, "", false, false, level -> {}));
        return facts.isUnread()
                ? find(all -> all.game(id))
                : new ListingBuilder(archive).add(copy, facts).build().game(id);
    }

    /** Makes the private copy of a JAR that the user has named on the command line, and returns its digest. */
    public String addNamed(Path jar) throws IOException {
        return inspector.add(jar, true);
    }

    /** Trusts a JAR's displays, and its games where they cannot be confined. The result is the listing with them. */
    public CompletableFuture<Listing> trust(Listing.Untrusted jar) {
        return background.call("trust", () -> {
            trust.tryGrant(jar.digest(), Trust.Level.DISPLAYS, jar.file());
            scan();
            return await(all -> true);
        });
    }

    public JarArchive archive() {
        return archive;
    }

    /** Deletes the private copies that are neither installed nor among these. */
    public void sweep(Set<String> needed) throws IOException {
        Set<String> keep = new HashSet<>(needed);
        synchronized (this) {
            known.values().forEach(facts -> keep.add(facts.digest()));
        }
        archive.sweep(keep);
    }

    @Override
    public void close() {
        background.close();
        saveIndex();
    }
}
