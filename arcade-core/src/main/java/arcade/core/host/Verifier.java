package arcade.core.host;

import arcade.core.base.Background;
import arcade.core.catalog.Catalog;
import arcade.core.process.GameFault;
import arcade.core.process.GameLauncher;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.core.run.Timeline;
import arcade.core.store.RunRecord;
import arcade.core.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;

/** Replays finished runs, each in a fresh process, and stores whether they came out the same. */
final class Verifier {
    /** A hang or a failed read may be the machine's doing, so such a run is tried at each launch for this long. */
    private static final Duration RETRIES = Duration.ofDays(7);

    private final Set<Long> deferred = new HashSet<>();
    private final Store store;
    private final Catalog catalog;
    private final GameLauncher launcher;
    private final ExecutorService thread;
    private final Consumer<InstalledPlugin> differed;

    /**
     * Shutting the thread down stops it. What is left is verified at a later launch.
     *
     * @param differed takes a game that has not played a run the same way again
     */
    Verifier(
            Store store,
            Catalog catalog,
            GameLauncher launcher,
            ExecutorService thread,
            Consumer<InstalledPlugin> differed) {
        this.differed = differed;
        this.store = store;
        this.catalog = catalog;
        this.launcher = launcher;
        this.thread = thread;
    }

    /** Takes up the runs that await verification, and from now on each run that ends. */
    void start() {
        store.whenRunEnds(this::wake);
        wake();
    }

    private void wake() {
        try {
            thread.execute(() -> Background.await(store.unverified()).stream()
                    .filter(run -> !deferred.contains(run.id()))
                    .forEach(this::judge));
        } catch (RejectedExecutionException closing) {
            // The run is stored as unverified.
        }
    }

    private void judge(RunRecord run) {
        boolean verified = false;
        try {
            verified = run.ranked() && run.hasReplay() && replaysAlike(run);
        } catch (GameFault | CompletionException e) {
            if (run.played().plus(RETRIES).isAfter(Instant.now())) {
                deferred.add(run.id());
                return;
            }
        }
        Background.await(store.judge(run, verified));
    }

    private boolean replaysAlike(RunRecord run) throws GameFault {
        Replay replay = Background.await(store.replay(run.id()));
        InstalledPlugin game = catalog.version(replay.game(), replay.jar());
        if (game == null || replay.end().score() != run.score()) {
            return false;
        }
        // A game's output was logged when it was played.
        try (Timeline timeline = Timeline.headless(() -> launcher.open(line -> {}), game)) {
            timeline.begin(replay);
            Timeline.State state = timeline.await(replay.end().steps());
            GameFault fault = timeline.fault();
            boolean gamesDoing =
                    state == Timeline.State.DIVERGED || (fault != null && fault.steps() > 0 && !fault.mayBeTransient());
            if (gamesDoing && game.digest().equals(replay.jar())) {
                differed.accept(game);
            }
            if (fault != null) {
                throw fault;
            }
            return state != Timeline.State.DIVERGED;
        }
    }
}
