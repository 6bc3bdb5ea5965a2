package arcade.core.catalog;

import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.process.GameChannel;
import arcade.core.process.GameFault;
import arcade.core.process.GameLauncher;
import arcade.core.process.Trust;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.plugin.JarInspector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Copies JARs and has their headers read: those that are trusted alike on one channel, but a slow one on its own. */
final class Inspector {
    /** How long a header may hold up the other JARs, and a launch. */
    private static final long SLOW_NANOS = 3_000_000_000L;

    private static final int MAX_CACHED = 1024;

    private final GameLauncher launcher;
    private final JarArchive archive;
    private final Background background;
    private final ExecutorService thread;
    private final AtomicInteger queued = new AtomicInteger();
    private final Map<String, JarFacts> byDigest = new ConcurrentHashMap<>();
    private final Map<Trust.Level, GameChannel> idle = new EnumMap<>(Trust.Level.class);

    private volatile boolean sharesUntrusted = true;

    Inspector(GameLauncher launcher, JarArchive archive, Background background) {
        this.launcher = launcher;
        this.archive = archive;
        this.background = background;
        thread = background.queue("inspector");
    }

    /** Saves inspecting this content again under another name or date. */
    void cache(JarFacts facts) {
        if (byDigest.size() > MAX_CACHED) {
            byDigest.clear();
        }
        if (!facts.inspection().plugins().isEmpty()) {
            byDigest.put(facts.digest(), facts);
        }
    }

    /** Forgets the headers of the JARs that are not trusted, and from now on reads each on a channel of its own. */
    void separateUntrusted() {
        sharesUntrusted = false;
        byDigest.values().removeIf(facts -> facts.level() == Trust.Level.NONE);
    }

    /** Says whether reading a JAR again would be done under the same trust and confinement. */
    boolean isCurrent(JarFacts facts) {
        return facts.digest().isEmpty()
                || (facts.level() == launcher.trust().level(facts.digest())
                        && facts.isUnread() != mayRun(facts.level()));
    }

    private boolean mayRun(Trust.Level level) {
        return level != Trust.Level.NONE || launcher.whyUnconfined().isEmpty();
    }

    /**
     * Inspects a JAR. The result always comes. If it is slow to, {@code whenSlow} is called first.
     *
     * @param named whether the user has named this file on the command line
     */
    CompletableFuture<JarFacts> submit(
            Path jar, String stamp, boolean named, boolean knownSlow, Consumer<Trust.Level> whenSlow) {
        queued.incrementAndGet();
        return CompletableFuture.completedFuture(jar)
                .thenComposeAsync(file -> examine(file, stamp, named, knownSlow ? 0 : SLOW_NANOS, whenSlow), thread)
                .exceptionally(failure -> failed(stamp, "", Trust.Level.NONE, failure));
    }

    /** The cause may be the machine or the sandbox, so no later launch relies on this. */
    private static JarFacts failed(String stamp, String digest, Trust.Level level, Throwable failure) {
        Inspection refusal =
                (failure instanceof CompletionException ? failure.getCause() : failure) instanceof GameFault fault
                        ? HeaderReader.refusal(fault)
                        : Inspection.refused("it cannot be read: " + Failure.explain(failure));
        return new JarFacts(stamp, digest, level, refusal, false);
    }

    private CompletableFuture<JarFacts> examine(
            Path jar, String stamp, boolean named, long nanos, Consumer<Trust.Level> whenSlow) {
        try {
            Optional<String> unfit = JarInspector.whyNoPlugin(jar);
            if (unfit.isPresent()) {
                return CompletableFuture.completedFuture(
                        new JarFacts(stamp, "", Trust.Level.NONE, Inspection.refused(unfit.get()), true));
            }
            if (!named && !mayRun(Trust.Level.NONE)) {
                String content = JarArchive.digestOf(jar);
                if (launcher.trust().level(content) == Trust.Level.NONE) {
                    return CompletableFuture.completedFuture(
                            new JarFacts(stamp, content, Trust.Level.NONE, JarFacts.UNREAD, true));
                }
            }
            String digest = add(jar, named);
            Trust.Level level = launcher.trust().level(digest);
            return headers(digest, level, nanos, whenSlow)
                    .thenApply(inspection -> {
                        JarFacts facts = new JarFacts(stamp, digest, level, inspection, true);
                        cache(facts);
                        return facts;
                    })
                    .exceptionally(failure -> failed(stamp, digest, level, failure));
        } catch (IOException e) {
            throw new CompletionException(e);
        } finally {
            if (queued.decrementAndGet() == 0) {
                idle.values().forEach(GameChannel::close);
                idle.clear();
            }
        }
    }

    /** Copies a JAR, and returns its digest. What has run unconfined once stays allowed to, for the sake of its replays. */
    String add(Path jar, boolean named) throws IOException {
        String digest = archive.add(jar);
        if ((named || launcher.trust().cameWithArcade(digest))
                && launcher.whyUnconfined().isPresent()) {
            launcher.trust().tryGrant(digest, Trust.Level.GAMES, jar);
        }
        return digest;
    }

    private CompletableFuture<Inspection> headers(
            String digest, Trust.Level level, long nanos, Consumer<Trust.Level> whenSlow) {
        JarFacts known = byDigest.get(digest);
        if (known != null && known.level() == level) {
            return CompletableFuture.completedFuture(known.inspection());
        }
        try {
            return read(archive.path(digest), level, nanos, whenSlow);
        } catch (GameFault fault) {
            return CompletableFuture.failedFuture(fault);
        }
    }

    /** A refusal is cached, so it must come from a channel on which no other JAR's code has run. */
    private CompletableFuture<Inspection> read(Path copy, Trust.Level level, long nanos, Consumer<Trust.Level> whenSlow)
            throws GameFault {
        boolean fresh = !idle.containsKey(level);
        GameChannel channel = Objects.requireNonNullElseGet(idle.remove(level), launcher::open);
        HeaderReader.ask(channel, copy);
        try {
            Inspection inspection = HeaderReader.poll(channel, nanos);
            if (inspection == null) {
                whenSlow.accept(level);
                return background.call("slow inspector", () -> {
                    try (channel) {
                        return HeaderReader.await(channel);
                    }
                });
            } else if (inspection.refusals().isEmpty()) {
                // A display that is not trusted must have no chance to hide another that has its id.
                if (level.includes(Trust.Level.DISPLAYS) || (sharesUntrusted && !inspection.hasDisplay())) {
                    idle.put(level, channel);
                } else {
                    channel.close();
                }
                return CompletableFuture.completedFuture(inspection);
            }
            channel.close();
            return fresh ? CompletableFuture.completedFuture(inspection) : read(copy, level, nanos, whenSlow);
        } catch (GameFault fault) {
            if (fresh) {
                throw fault;
            }
            return read(copy, level, nanos, whenSlow);
        }
    }
}
