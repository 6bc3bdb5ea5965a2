package arcade.core.catalog;

import arcade.core.home.Background;
import arcade.core.process.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Knows the plugins in some folders. Where two have one id, the one from the earlier folder wins. Thread-safe. */
public final class Catalog {
    private static final long SCAN_NANOS = 400_000_000;

    /** Hundreds of JARs are looked at less often, so that watching them stays cheap. */
    private static final long SCAN_NANOS_A_JAR = 1_200_000;

    /** How long a JAR whose header does not come holds up those that it might shadow. */
    private static final long PATIENCE_NANOS = 3_000_000_000L;

    private final List<Path> sources;
    private final Path indexFile;
    private final List<Path> named;
    private final SlowJars slow;
    private final JarArchive copies;
    private final Inspectors inspectors;
    private final Map<Path, JarFacts> known;
    private final Map<Path, String> pending = new HashMap<>();
    private Map<Path, String> present = Map.of();
    private List<Path> inFolders = List.of();
    private long lastNews = System.nanoTime();
    private @Nullable Listing listing;

    /** Looks once at the sources, which are folders or single JARs, and starts to inspect what is new. */
    public static Catalog of(List<Path> sources, Launcher launcher) {
        Catalog catalog = new Catalog(sources, launcher);
        catalog.scan();
        return catalog;
    }

    private Catalog(List<Path> sources, Launcher launcher) {
        this.sources = new ArrayList<>();
        named = new ArrayList<>();
        for (Path source : sources) {
            (Files.isRegularFile(source) ? named : this.sources)
                    .add(source.toAbsolutePath().normalize());
        }
        indexFile = launcher.home().cache().resolve("catalog");
        slow = new SlowJars(launcher.home().cache().resolve("slow-jars"));
        copies = new JarArchive(launcher.home().copies());
        inspectors = new Inspectors(launcher, copies);
        known = Index.load(indexFile);
        for (Iterator<JarFacts> all = known.values().iterator(); all.hasNext(); ) {
            JarFacts facts = all.next();
            if (!facts.digest().isEmpty()) {
                inspectors.remember(facts);
                if (!Files.exists(copies.path(facts.digest()))) {
                    all.remove();
                }
            }
        }
    }

    /** Keeps looking. Polling also sees through symlinks and on network drives. */
    public void watch() {
        Background.start("catalog", () -> {
            while (true) {
                LockSupport.parkNanos(Math.max(SCAN_NANOS, SCAN_NANOS_A_JAR * scan()));
            }
        });
    }

    /** Returns how many JARs there are. */
    private int scan() {
        Map<Path, String> found = Sources.stamps(sources);
        List<Path> installed = List.copyOf(found.keySet());
        found.putAll(Sources.stamps(named));
        synchronized (this) {
            if (!found.equals(present)) {
                present = found;
                inFolders = installed;
                listing = null;
                found.forEach(this::inspectIfNew);
            }
        }
        return found.size();
    }

    private void inspectIfNew(Path jar, String stamp) {
        if (factsOf(jar) == null && !stamp.equals(pending.put(jar, stamp))) {
            lastNews = System.nanoTime();
            inspectors.submit(jar, stamp, facts -> inspected(jar, facts));
        }
    }

    private synchronized void inspected(Path jar, JarFacts facts) {
        if (pending.remove(jar, facts.stamp())) {
            known.put(jar, facts);
            listing = null;
            lastNews = System.nanoTime();
            if (pending.size() < Inspectors.MAX_WORKERS) {
                known.keySet().removeIf(file -> !present.containsKey(file) && !Files.exists(file));
                Index.save(indexFile, known);
            }
            notifyAll();
        }
    }

    private @Nullable JarFacts factsOf(Path jar) {
        JarFacts facts = known.get(jar);
        return facts != null && facts.stamp().equals(present.get(jar)) ? facts : null;
    }

    /** Returns what is known now: the same instance until something changes. */
    public synchronized Listing listing() {
        if (listing == null) {
            ListingBuilder builder = new ListingBuilder(copies);
            for (Path jar : inFolders) {
                JarFacts facts = factsOf(jar);
                if (facts != null) {
                    builder.add(jar, facts);
                }
            }
            for (int i = named.size() - 1; i >= 0; i--) {
                JarFacts facts = factsOf(named.get(i));
                if (facts != null) {
                    builder.override(named.get(i), facts);
                }
            }
            listing = builder.build();
        }
        return listing;
    }

    /** Waits until every JAR has been inspected. */
    public Listing complete() {
        return await(() -> false);
    }

    /** Waits for every JAR but those whose header seems to hang. */
    public Listing settled() {
        return await(() -> isOutOfPatience()
                || (pending.keySet().stream().noneMatch(this::isAwaited)
                        && !listing().displays().isEmpty()));
    }

    /** Waits until it is known which plugin a query gives, and returns it, or null if there is none. */
    public @Nullable InstalledPlugin find(Function<Listing, @Nullable InstalledPlugin> query) {
        return query.apply(await(() -> {
            InstalledPlugin match = query.apply(listing());
            return match != null && (isOutOfPatience() || !mayBeShadowed(match));
        }));
    }

    /** Waits for the first game in a JAR that was named by its path, and returns it, or null if there is none. */
    public @Nullable InstalledPlugin gameIn(Path jar) {
        return find(all -> {
            JarFacts facts = factsOf(jar);
            return all.games().stream()
                    .filter(game -> facts != null && game.digest().equals(facts.digest()))
                    .findFirst()
                    .orElse(null);
        });
    }

    private boolean isOutOfPatience() {
        return System.nanoTime() - lastNews > PATIENCE_NANOS;
    }

    private boolean isAwaited(Path jar) {
        return pending.containsKey(jar) && !slow.contains(pending.get(jar));
    }

    private boolean mayBeShadowed(InstalledPlugin plugin) {
        if (!named.isEmpty()) {
            return pending.keySet().stream().anyMatch(this::isAwaited);
        }
        for (Path jar : present.keySet()) {
            if (jar.equals(plugin.file())) {
                break;
            } else if (isAwaited(jar)
                    && !Objects.equals(jar.getParent(), plugin.file().getParent())) {
                return true;
            }
        }
        return false;
    }

    private synchronized Listing await(BooleanSupplier enough) {
        try {
            while (!pending.isEmpty() && !enough.getAsBoolean()) {
                wait(100);
                if (isOutOfPatience()) {
                    slow.addAll(pending.values());
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return listing();
    }

    /**
     * Waits for the game that a run was made on: from the same JAR content if there is still a copy of that, and
     * otherwise the installed one with this id. Returns null if there is neither.
     */
    public @Nullable InstalledPlugin version(String id, String digest) {
        InstalledPlugin current = listing().game(id);
        Path copy = copies.path(digest);
        if (current != null && current.digest().equals(digest)) {
            return current;
        } else if (!Files.exists(copy)) {
            return find(all -> all.game(id));
        }
        CompletableFuture<JarFacts> facts = new CompletableFuture<>();
        inspectors.submit(copy, "", facts::complete);
        return new ListingBuilder(copies).add(copy, facts.join()).build().game(id);
    }

    public JarArchive copies() {
        return copies;
    }

    /** Deletes the private copies that are neither installed nor among these. */
    public void sweep(Set<String> needed) throws IOException {
        Set<String> keep = new HashSet<>(needed);
        synchronized (this) {
            known.values().forEach(facts -> keep.add(facts.digest()));
        }
        copies.sweep(keep);
    }
}
