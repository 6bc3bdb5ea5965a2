package arcade.core.author.dev;

import arcade.api.Header;
import arcade.core.author.BuildFailure;
import arcade.core.author.Headers;
import arcade.core.author.JarBuilder;
import arcade.core.author.Project;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.home.Background;
import arcade.core.home.Disk;
import arcade.core.home.Failure;
import arcade.core.home.Installation;
import arcade.core.home.Scratch;
import arcade.core.process.GameProcess;
import arcade.core.process.Launcher;
import arcade.core.replay.Playback;
import arcade.runtime.assets.Assets;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.step.RandomInput;
import arcade.runtime.step.RunStart;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/**
 * Builds a project whenever its files change, on a thread of its own. It looks at them several times a second, which
 * works the same on every file system and however an editor saves.
 */
final class Rebuilder implements AutoCloseable {
    private static final long LOOK_NANOS = 25_000_000;
    private static final int WARM_UPS = 8;
    private static final int WARM_UP_STEPS = 1000;

    /** What came of one change. */
    sealed interface Result {}

    /** A new version, with an idle process to play it in, and the {@link System#nanoTime} at which it was noticed. */
    record Built(InstalledPlugin game, GameProcess process, long noticed) implements Result {}

    record Broken(BuildFailure failure) implements Result {}

    private final Project project;
    private final JarBuilder builder;
    private final Launcher launcher;
    private final Optional<String> gameId;
    private final Queue<Result> results = new ConcurrentLinkedQueue<>();
    private volatile boolean closed;
    private @Nullable GameProcess spare;
    private int warmUps;

    Rebuilder(Project project, JarBuilder builder, Launcher launcher, Optional<String> gameId) {
        this.project = project;
        this.builder = builder;
        this.launcher = launcher;
        this.gameId = gameId;
    }

    void start() {
        Background.start("rebuilder", this::watch);
    }

    @Nullable
    Result poll() {
        return results.poll();
    }

    private void watch() {
        Object handled = null;
        Object previous = null;
        long changed = System.nanoTime();
        while (!closed) {
            long began = System.nanoTime();
            Object now = look();
            long lookNanos = System.nanoTime() - began;
            if (!now.equals(previous)) {
                // A file that is still being written gets until the next look.
                changed = began;
            } else if (!now.equals(handled)) {
                handled = now;
                Result result = now instanceof Project.Snapshot files
                        ? build(files, changed)
                        : new Broken(new BuildFailure(now.toString()));
                results.add(result);
                changed = System.nanoTime();
            } else if (System.nanoTime() - changed > 16 * LOOK_NANOS) {
                prepare();
            }
            previous = now;
            LockSupport.parkNanos(Math.max(LOOK_NANOS, 10 * lookNanos));
        }
        if (spare != null) {
            spare.close();
        }
    }

    /** Returns the project's snapshot, or else the reason why there is none. */
    private Object look() {
        try {
            return project.look();
        } catch (IOException | RuntimeException e) {
            return Failure.explain(e);
        } catch (BuildFailure e) {
            return String.valueOf(e.getMessage());
        }
    }

    private Result build(Project.Snapshot files, long noticed) {
        try {
            GameProcess process = spare();
            Path jar = Scratch.folder().resolve(Disk.uniqueName() + ".jar");
            builder.build(files, jar, Deflater.NO_COMPRESSION);
            spare = null;
            try {
                return new Built(choose(Headers.of(process, jar)), process, noticed);
            } catch (BuildFailure e) {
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
                .filter(game -> gameId.orElse(game.id()).equalsIgnoreCase(game.id()))
                .findFirst()
                .orElseThrow(() -> new BuildFailure("the project holds no game"
                        + gameId.map(id -> " \"" + id + "\"").orElse("") + ", only "
                        + plugins.stream().map(InstalledPlugin::id).collect(Collectors.joining(", "))));
    }

    private GameProcess spare() throws IOException {
        if (spare == null) {
            spare = launcher.launch();
        }
        return spare;
    }

    /** Uses a quiet moment to get the next process and the compiler ready. */
    private void prepare() {
        try {
            if (spare == null) {
                spare = warmProcess();
            } else if (warmUps < WARM_UPS) {
                warmUps++;
                builder.warmUp();
            }
        } catch (IOException | BuildFailure | RuntimeException | Error e) {
            // The next build meets the same trouble, and reports it.
        }
    }

    private GameProcess warmProcess() throws IOException {
        GameProcess process = launcher.launch();
        Inspection.Found game = new Inspection.Found(WarmUp.class.getName(), new WarmUp().getHeader());
        Playback run = Playback.shown(process, Headers.inPlace(game, Installation.jarOf(WarmUp.class)), new Assets());
        run.begin(RunStart.fresh(0), RandomInput.of(game.header(), 0, WARM_UP_STEPS));
        run.runTo(WARM_UP_STEPS);
        process.takeProblems();
        return run.fault() == null ? process : launcher.launch();
    }

    @Override
    public void close() {
        closed = true;
    }
}
