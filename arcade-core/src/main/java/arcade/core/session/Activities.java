package arcade.core.session;

import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Activity;
import arcade.core.run.EarlyReplay;
import arcade.core.run.Seat;
import arcade.core.run.Timeline;
import arcade.core.store.RunRecord;
import arcade.runtime.assets.Picture;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The games that a session is using. Each belongs to a page: it is polled in every step, and closed when that page
 * closes. The game that is likely to be played next is loaded ahead, and the run that is likely to be continued is
 * replayed ahead, so that choosing them takes no time.
 */
public final class Activities {
    /** How long a step waits for the top page's game. A slower game shows its picture in a later frame. */
    private static final long WAIT_NANOS = 8_000_000;

    private final Host host;
    private final boolean loadsAhead;
    private final boolean needsPermit;
    private boolean hasPermit;
    private final Map<Page, Activity> byPage = new LinkedHashMap<>();
    private @Nullable Timeline preloaded;
    private @Nullable EarlyReplay replayed;

    Activities(Host host, boolean loadsAhead, boolean needsPermit) {
        this.host = host;
        this.loadsAhead = loadsAhead;
        this.needsPermit = needsPermit;
    }

    /** Says whether a game may be started that the player has not asked for. */
    boolean hasSpareRoom() {
        return loadsAhead && host.launcher().hasSpareRoom();
    }

    /** Says whether the player may start a game. A visitor then has one of the host's permits for as long as they use it. */
    boolean reserveGame() {
        hasPermit = hasPermit || (needsPermit && host.visitorsGames().tryAcquire());
        return hasPermit || !needsPermit;
    }

    /** Says whether it has a game of its own, and not only a seat in another's. */
    boolean hasOwnGame() {
        return byPage.values().stream().anyMatch(activity -> !(activity instanceof Seat seat) || seat.leads());
    }

    void releaseUnusedPermit() {
        if (hasPermit && !hasOwnGame()) {
            hasPermit = false;
            host.visitorsGames().release();
        }
    }

    /** Takes over an activity, in place of any that the page had. */
    public <A extends Activity> A add(Page page, A activity) {
        remove(page);
        byPage.put(page, activity);
        return activity;
    }

    void remove(Page page) {
        Activity activity = byPage.remove(page);
        if (activity != null) {
            activity.close();
        }
    }

    void poll(PageStack pages) {
        releaseUnusedPermit();
        if (preloaded != null) {
            preloaded.poll(0);
        }
        if (replayed != null) {
            replayed.poll(0);
        }
        byPage.forEach((page, activity) -> activity.poll(pages.isTop(page) ? WAIT_NANOS : 0));
    }

    void preload(InstalledPlugin game) {
        if ((preloaded == null || !preloaded.isOf(game)) && hasSpareRoom()) {
            dropLoadedAhead();
            preloaded = host.load(game);
        }
    }

    /** Returns the cover of a game that has been loaded ahead, once its process has decoded that. */
    @Nullable
    Picture cover(InstalledPlugin game) {
        Optional<String> path = game.header().cover();
        return preloaded != null && game.isSame(preloaded.game()) && path.isPresent()
                ? preloaded.scene().assets().picture(path.get())
                : null;
    }

    /** Replays a suspended run ahead, or none if it is null. It has a process of its own, so a new run starts clean. */
    void replayEarly(InstalledPlugin game, @Nullable RunRecord run) {
        if (replayed != null && (run == null || !replayed.isOf(game, run))) {
            dropReplayed();
        }
        if (replayed == null && run != null && hasSpareRoom()) {
            replayed = host.replayEarly(game, run);
        }
    }

    /** Returns a timeline in which to continue a run, for the caller to hand on. */
    Timeline take(InstalledPlugin game, RunRecord run) {
        EarlyReplay ready = replayed;
        if (ready != null && ready.isOf(game, run) && ready.timeline().fault() == null) {
            replayed = null;
            return ready.timeline();
        }
        return take(game);
    }

    /** Returns a timeline that has not begun, for the caller to hand on. */
    Timeline take(InstalledPlugin game) {
        Timeline ready = preloaded;
        if (ready != null && ready.isOf(game) && ready.fault() == null) {
            preloaded = null;
            return ready;
        }
        dropLoadedAhead();
        return host.load(game);
    }

    void dropLoadedAhead() {
        if (preloaded != null) {
            preloaded.close();
            preloaded = null;
        }
        dropReplayed();
    }

    private void dropReplayed() {
        if (replayed != null) {
            replayed.close();
            replayed = null;
        }
    }
}
