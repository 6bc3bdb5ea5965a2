package arcade.core.author.dev;

import arcade.api.Header;
import arcade.core.author.BuildFailure;
import arcade.core.author.CodeScan;
import arcade.core.author.Headers;
import arcade.core.base.Background;
import arcade.core.base.Disk;
import arcade.core.base.Failure;
import arcade.core.base.Scratch;
import arcade.core.base.StaleFiles;
import arcade.core.process.GameChannel;
import arcade.core.process.InstalledPlugin;
import arcade.runtime.step.ModeChoice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Makes a new version of a game whenever its files change, on a thread of its own. It looks at them several times a second, which
 * works the same on every file system and however an editor saves.
 */
final class Rebuilder implements AutoCloseable {
    private static final long SCAN_NANOS = 25_000_000;
    private static final int WARM_UPS = 8;

    /** What came of one change. */
    sealed interface Result {}

    /**
     * A new version, with an idle channel to play it in.
     *
     * @param noticed the {@link System#nanoTime} of the change
     * @param unrepeatable its calls that make a reload arrive at another state
     */
    record Built(
            InstalledPlugin game,
            ModeChoice choice,
            GameChannel channel,
            long noticed,
            List<CodeScan.Finding> unrepeatable)
            implements Result {}

    record Broken(BuildFailure failure) implements Result {}

    private final JarSource source;
    private final Supplier<GameChannel> launcher;
    private final DevRun.Options options;
    private final AtomicReference<@Nullable Result> latest = new AtomicReference<>();
    private final Queue<Path> discarded = new ConcurrentLinkedQueue<>();
    private final Background background = new Background();
    private @Nullable GameChannel spare;

    /** Where the next version is written, which is the one file that the spare process may read. */
    private Path spareJar = Path.of("");

    private int warmUps;

    Rebuilder(JarSource source, Supplier<GameChannel> launcher, DevRun.Options options) {
        this.source = source;
        this.launcher = launcher;
        this.options = options;
        background.start("rebuilder", this::watch);
    }

    /** Returns, once, what came of the latest change. */
    @Nullable
    Result poll() {
        return latest.getAndSet(null);
    }

    /** Has a version's JAR deleted. */
    void discard(InstalledPlugin version) {
        discarded.add(version.copy());
    }

    private void publish(@Nullable Result result) {
        if (latest.getAndSet(result) instanceof Built unused) {
            unused.channel().close();
            discard(unused.game());
        }
    }

    private void watch() {
        Object handled = null;
        Object previous = null;
        long changed = System.nanoTime();
        while (!Thread.currentThread().isInterrupted()) {
            for (Path jar = discarded.poll(); jar != null; jar = discarded.poll()) {
                StaleFiles.delete(jar);
            }
            long began = System.nanoTime();
            Object now = look();
            long scanNanos = System.nanoTime() - began;
            if (!now.equals(previous)) {
                // A file that is still being written gets until the next scan.
                changed = began;
            } else if (!now.equals(handled)) {
                handled = now;
                Result result = now instanceof JarSource.Version files
                        ? build(files, changed)
                        : new Broken(new BuildFailure(now.toString()));
                publish(result);
                changed = System.nanoTime();
            } else if (System.nanoTime() - changed > 16 * SCAN_NANOS) {
                prepare();
            }
            previous = now;
            LockSupport.parkNanos(Math.max(SCAN_NANOS, 10 * scanNanos));
        }
        publish(null);
        if (spare != null) {
            spare.close();
        }
    }

    /** Returns the files' version, or else the reason why there is none. */
    private Object look() {
        try {
            return source.look();
        } catch (IOException | RuntimeException e) {
            return Failure.explain(e);
        } catch (BuildFailure e) {
            return String.valueOf(e.getMessage());
        }
    }

    private Result build(JarSource.Version files, long noticed) {
        try {
            GameChannel process = spare();
            Path jar = spareJar;
            files.writeTo(jar);
            spare = null;
            try {
                InstalledPlugin game = choose(Headers.of(process, jar));
                return new Built(
                        game,
                        options.mode().apply(game.header()),
                        process,
                        noticed,
                        CodeScan.ofOwnCode(game).unrepeatableCalls());
            } catch (BuildFailure | IOException | RuntimeException e) {
                process.close();
                Files.delete(jar);
                throw e;
            }
        } catch (BuildFailure e) {
            return new Broken(e);
        } catch (IOException | RuntimeException | Error e) {
            return new Broken(new BuildFailure(Failure.explain(e)));
        }
    }

    private InstalledPlugin choose(List<InstalledPlugin> plugins) throws BuildFailure {
        return plugins.stream()
                .filter(plugin -> plugin.header().type() == Header.Type.GAME)
                .filter(game -> options.game().orElse(game.id()).equalsIgnoreCase(game.id()))
                .findFirst()
                .orElseThrow(() -> new BuildFailure("the project holds no game"
                        + options.game().map(id -> " \"" + id + "\"").orElse("") + ", only "
                        + plugins.stream().map(InstalledPlugin::id).collect(Collectors.joining(", "))));
    }

    private GameChannel spare() throws IOException {
        if (spare == null) {
            spareJar = Files.createFile(Scratch.folder().resolve(Disk.uniqueName() + ".jar"));
            spare = launcher.get();
            spare.prepare(spareJar);
        }
        return spare;
    }

    /** While idle, gets the next process and the compiler ready. */
    private void prepare() {
        try {
            spare();
            if (warmUps < WARM_UPS) {
                warmUps++;
                source.warmUp();
            }
        } catch (BuildFailure | IOException | RuntimeException | Error e) {
            // The next build meets the same failure, and reports it.
        }
    }

    @Override
    public void close() {
        background.close();
    }
}
