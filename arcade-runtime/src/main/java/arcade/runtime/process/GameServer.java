package arcade.runtime.process;

import arcade.api.Sound;
import arcade.runtime.assets.Asset;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.audio.Cue;
import arcade.runtime.plugin.FaultReport;
import arcade.runtime.plugin.JarInspector;
import arcade.runtime.plugin.PluginLoader;
import arcade.runtime.snapshot.Snapshots;
import arcade.runtime.step.Stepper;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries out the host's requests. */
public final class GameServer {
    /** How long a batch may go on before it reports back. */
    private static final long BATCH_NANOS = 100_000_000;

    private final Consumer<Reply> host;
    private final HeapGuard heap = new HeapGuard();
    private final Map<String, PluginLoader> decoded = new HashMap<>();
    private volatile @Nullable Stepper stepper;
    private @Nullable Snapshots snapshots;
    private @Nullable CpuClock cpuClock;

    public GameServer(Consumer<Reply> host) {
        this.host = host;
    }

    public void answer(Request request) throws IOException, ReflectiveOperationException {
        if (request instanceof Request.Advance advance) {
            host.accept(advance(Objects.requireNonNull(stepper), advance));
            heap.check();
            if (snapshots != null && advance.target() == 0 && advance.snapshot().isEmpty()) {
                // A game that is loaded ahead has sent its assets, and now waits for its player.
                snapshots.warmUp(stepper);
            }
        } else if (request instanceof Request.SoundBlock sound) {
            host.accept(new Reply.Samples(Objects.requireNonNull(stepper).soundBlock(sound.path(), sound.block())));
        } else if (request instanceof Request.Restart restart) {
            Objects.requireNonNull(stepper).restart(restart.start());
            if (snapshots != null) {
                snapshots.begin(stepper);
            }
            host.accept(new Reply.Done());
        } else if (request instanceof Request.Load load) {
            closeGame();
            Path jar = Path.of(load.jar());
            snapshots = load.snapshots() ? new Snapshots(jar, host) : null;
            PluginLoader loader = snapshots != null ? snapshots.loader() : PluginLoader.forGame(jar);
            Thread.currentThread().setContextClassLoader(loader);
            stepper = new Stepper(loader.plugin(load.className()), text -> host.accept(new Reply.Problem(text)));
            host.accept(new Reply.Done());
        } else if (request instanceof Request.Inspect inspect) {
            host.accept(new Reply.Inspected(JarInspector.inspect(Path.of(inspect.jar()))));
        } else if (request instanceof Request.Decode decode) {
            decode(decode);
            host.accept(new Reply.Done());
        } else if (request instanceof Request.UseCpuClock) {
            cpuClock = new CpuClock();
            host.accept(new Reply.Done());
        } else {
            closeGame();
            host.accept(new Reply.Done());
        }
    }

    private void decode(Request.Decode file) throws IOException {
        if (!decoded.containsKey(file.jar())) {
            decoded.put(file.jar(), PluginLoader.forGame(Path.of(file.jar())));
        }
        AssetFiles.decode(
                Objects.requireNonNull(decoded.get(file.jar())),
                file.path(),
                text -> host.accept(new Reply.Problem(text)));
    }

    private void closeGame() {
        if (stepper != null) {
            stepper.close();
        }
    }

    private Reply.Progress advance(Stepper game, Request.Advance batch) {
        // The first batch also reports what restart() has stored.
        long storageChanges = game.steps() == 0 ? 0 : game.storageChanges();
        boolean restores = batch.snapshot().isPresent();
        boolean mayStep = !restores;
        if (snapshots != null) {
            snapshots.dropAfter(Math.max(game.steps(), batch.unchangedUntil()));
            mayStep = !restores || snapshots.restore(batch.snapshot().getAsLong(), game.steps());
        }
        List<Long> hashes = new ArrayList<>();
        List<Cue> cues = new ArrayList<>();
        long cpuBefore = cpuClock == null ? 0 : cpuClock.nanos();
        long began = System.nanoTime();
        long nanos = 0;
        for (long now = began;
                mayStep && !hasArrived(game, batch) && now - began < BATCH_NANOS;
                now = System.nanoTime()) {
            long step = game.steps();
            game.step(batch.input().at(step));
            hashes.add(game.hash());
            for (Sound sound : batch.media() ? game.sounds() : List.<Sound>of()) {
                cues.add(new Cue(step, sound));
            }
            long took = System.nanoTime() - now;
            nanos += took;
            if (snapshots != null) {
                snapshots.stepped(game.steps(), took, batch.target());
            }
        }
        nanos = cpuClock == null ? nanos : cpuClock.nanos() - cpuBefore;
        if (batch.media()) {
            for (Map.Entry<AssetKey, Asset> asset : game.takeNewAssets().entrySet()) {
                host.accept(new Reply.Loaded(asset.getKey(), asset.getValue()));
            }
        }
        if (game.standings().isPresent()) {
            host.accept(new Reply.Ended(game.standings().get()));
        }
        return new Reply.Progress(
                game.steps(),
                game.score(),
                game.isOver(),
                game.hash(),
                game.isTextEntry(),
                nanos,
                hashes,
                cues,
                restores || game.storageChanges() != storageChanges ? game.storage() : null,
                batch.picture() && !(restores && hashes.isEmpty())
                        ? game.scene().drawables()
                        : null);
    }

    private static boolean hasArrived(Stepper game, Request.Advance batch) {
        return game.isOver() || game.steps() >= batch.target();
    }

    public Reply.Fault fault(FaultReport report) {
        Stepper game = stepper;
        return game == null ? new Reply.Fault(report, 0, 0) : new Reply.Fault(report, game.steps(), game.score());
    }
}
