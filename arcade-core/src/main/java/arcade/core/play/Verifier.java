package arcade.core.play;

import arcade.core.catalog.Catalog;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.home.Background;
import arcade.core.process.GameFault;
import arcade.core.process.Launcher;
import arcade.core.replay.Playback;
import arcade.core.replay.Replay;
import arcade.core.store.RunRecord;
import arcade.core.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** Replays finished runs in the background, each in a fresh process, and stores whether they came out the same. */
public final class Verifier {
    private static final Duration RETRIES = Duration.ofDays(7);

    private final Set<Long> putOff = new HashSet<>();
    private final Store store;
    private final Catalog catalog;
    private final Supplier<Launcher> launcher;
    private final ExecutorService thread = Background.queue("verifier");

    public Verifier(Store store, Catalog catalog, Supplier<Launcher> launcher) {
        this.store = store;
        this.catalog = catalog;
        this.launcher = launcher;
    }

    /** Takes up the runs that await their verdict, and from now on each run that ends. */
    public void start() {
        store.whenRunEnds(this::wake);
        wake();
    }

    private void wake() {
        thread.execute(() -> {
            try {
                for (RunRecord run : store.unverified().join()) {
                    if (!putOff.contains(run.id())) {
                        judge(run);
                    }
                }
            } catch (RuntimeException e) {
                LoggerFactory.getLogger(Verifier.class).debug("Verifying is left to a later launch", e);
            }
        });
    }

    /** A hang or a failed read may be the machine's doing, so such a run gets another try at each launch for a while. */
    private void judge(RunRecord run) {
        boolean verified = false;
        try {
            verified = run.ranked() && run.hasReplay() && holds(run);
        } catch (GameFault | CompletionException e) {
            if (run.played().plus(RETRIES).isAfter(Instant.now())) {
                putOff.add(run.id());
                return;
            }
        }
        store.judge(run, verified).join();
    }

    private boolean holds(RunRecord run) throws GameFault {
        Replay replay = store.replay(run.id()).join();
        InstalledPlugin game = catalog.version(replay.game(), replay.jar());
        if (game == null || replay.end().score() != run.score()) {
            return false;
        }
        // A game's output was logged when it was played.
        try (Playback playback = Playback.unseen(launcher.get().withOutput(line -> {}), game)) {
            playback.check(replay);
            GameFault fault = playback.fault();
            if (fault != null) {
                throw fault;
            }
            return playback.firstDifference(replay).isEmpty();
        }
    }
}
