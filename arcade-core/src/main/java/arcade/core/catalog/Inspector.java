package arcade.core.catalog;

import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.process.GameChannel;
import arcade.core.process.GameFault;
import arcade.core.process.GameLauncher;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.plugin.JarInspector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Copies JARs and has their headers read: one after the other on one channel, but a slow one on its own. */
final class Inspector {
    /** How long a header may hold up the other JARs, and a launch. */
    private static final long SLOW_NANOS = 3_000_000_000L;

    private static final int MAX_CACHED = 1024;

    private final GameLauncher launcher;
    private final JarArchive archive;
    private final Background background;
    private final ExecutorService thread;
    private final AtomicInteger queued = new AtomicInteger();
    private final Map<String, Inspection> byDigest = new ConcurrentHashMap<>();
    private @Nullable GameChannel idle;

    Inspector(GameLauncher launcher, JarArchive archive, Background background) {
        this.launcher = launcher;
        this.archive = archive;
        this.background = background;
        thread = background.queue("inspector");
    }

    /** Saves inspecting this content again under another name or date. */
    void cache(String digest, Inspection inspection) {
        if (byDigest.size() > MAX_CACHED) {
            byDigest.clear();
        }
        byDigest.put(digest, inspection);
    }

    /** Inspects a JAR. The result always comes. If it is slow to, {@code whenSlow} is called first. */
    CompletableFuture<JarFacts> submit(Path jar, String stamp, boolean knownSlow, Runnable whenSlow) {
        queued.incrementAndGet();
        return CompletableFuture.completedFuture(jar)
                .thenComposeAsync(file -> examine(file, stamp, knownSlow ? 0 : SLOW_NANOS, whenSlow), thread)
                .exceptionally(failure -> {
                    Inspection refusal = failure.getCause() instanceof GameFault fault
                            ? HeaderReader.refusal(fault)
                            : Inspection.refused("it cannot be read: " + Failure.explain(failure));
                    return new JarFacts(stamp, "", refusal, false);
                });
    }

    private CompletableFuture<JarFacts> examine(Path jar, String stamp, long nanos, Runnable whenSlow) {
        try {
            Optional<String> unfit = JarInspector.whyNoPlugin(jar);
            String digest = unfit.isPresent() ? "" : archive.add(jar);
            Inspection known = unfit.map(Inspection::refused).orElseGet(() -> byDigest.get(digest));
            return (known != null
                            ? CompletableFuture.completedFuture(known)
                            : read(archive.path(digest), nanos, whenSlow))
                    .thenApply(inspection -> {
                        if (!inspection.plugins().isEmpty()) {
                            cache(digest, inspection);
                        }
                        return new JarFacts(stamp, inspection.plugins().isEmpty() ? "" : digest, inspection, true);
                    });
        } catch (IOException | GameFault e) {
            throw new CompletionException(e);
        } finally {
            if (queued.decrementAndGet() == 0 && idle != null) {
                idle.close();
                idle = null;
            }
        }
    }

    /** A refusal is cached, so it must come from a channel on which no other JAR's code has run. */
    private CompletableFuture<Inspection> read(Path copy, long nanos, Runnable whenSlow) throws GameFault {
        boolean fresh = idle == null;
        GameChannel channel = Objects.requireNonNullElseGet(idle, launcher::open);
        idle = null;
        HeaderReader.ask(channel, copy);
        try {
            Inspection inspection = HeaderReader.poll(channel, nanos);
            if (inspection == null) {
                whenSlow.run();
                return background.call("slow inspector", () -> {
                    try (channel) {
                        return HeaderReader.await(channel);
                    }
                });
            } else if (inspection.refusals().isEmpty()) {
                idle = channel;
                return CompletableFuture.completedFuture(inspection);
            }
            channel.close();
            return fresh ? CompletableFuture.completedFuture(inspection) : read(copy, nanos, whenSlow);
        } catch (GameFault fault) {
            if (fresh) {
                throw fault;
            }
            return read(copy, nanos, whenSlow);
        }
    }
}
