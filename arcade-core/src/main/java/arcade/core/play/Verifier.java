package arcade.core.play;

import arcade.core.catalog.Catalog;
import arcade.core.catalog.Installed;
import arcade.core.home.Background;
import arcade.core.process.Launcher;
import arcade.core.replay.Playback;
import arcade.core.replay.Replay;
import arcade.core.store.Run;
import arcade.core.store.Store;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** Replays finished runs in the background, each in a fresh process, and stores whether they came out the same. */
public final class Verifier {
    private final Store store;
    private final Catalog catalog;
    private final Supplier<Launcher> launcher;
    private final ExecutorService thread = Background.queue("verifier");

    public Verifier(Store store, Catalog catalog, Supplier<Launcher> launcher) {
        this.store = store;
        this.catalog = catalog;
        this.launcher = launcher;
    }

    /** Takes up every run that awaits its verdict, and then lets go of the JARs that no replay needs. */
    public void wake() {
        thread.execute(() -> {
            try {
                for (Run run : store.unverified().join()) {
                    store.judge(run, run.ranked() && run.hasReplay() && holds(run))
                            .join();
                }
                if (store.isUsable().join()) {
                    catalog.sweep(Set.copyOf(store.jars().join()));
                }
            } catch (CompletionException | RejectedExecutionException | IOException e) {
                LoggerFactory.getLogger(Verifier.class).debug("Verifying is left to a later launch", e);
            }
        });
    }

    private boolean holds(Run run) {
        Replay replay;
        try {
            replay = store.replay(run.id()).join();
        } catch (CompletionException unreadable) {
            return false;
        }
        Installed game = catalog.version(replay.game(), replay.jar());
        if (game == null || replay.end().score() != run.score()) {
            return false;
        }
        // A game's output was logged when it was played.
        try (Playback playback = Playback.unseen(launcher.get().withOutput(line -> {}), game)) {
            playback.check(replay);
            return playback.fault() == null && playback.firstDifference(replay).isEmpty();
        }
    }
}
