package arcade.core.session;

import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Activity;
import arcade.core.run.Timeline;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The games that a session is using. Each belongs to a page: it is polled in every step, and closed when that page
 * closes. The game that is likely to be played next is loaded ahead, so that choosing it takes no time.
 */
public final class Activities {
    /** How long a step waits for the top page's game. A slower game shows its picture in a later frame. */
    private static final long WAIT_NANOS = 8_000_000;

    private final Host host;
    private final Map<Page, Activity> byPage = new LinkedHashMap<>();
    private @Nullable Timeline preloaded;

    Activities(Host host) {
        this.host = host;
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
        if (preloaded != null) {
            preloaded.poll(0);
        }
        byPage.forEach((page, activity) -> activity.poll(pages.isTop(page) ? WAIT_NANOS : 0));
    }

    void preload(InstalledPlugin game) {
        if ((preloaded == null || !game.isSame(preloaded.game()))
                && host.launcher().hasSpareRoom()) {
            dropPreloaded();
            preloaded = host.load(game);
        }
    }

    /** Returns a timeline that has not begun, for the caller to hand on. */
    Timeline take(InstalledPlugin game) {
        Timeline ready = preloaded;
        if (ready != null && game.isSame(ready.game()) && ready.fault() == null) {
            preloaded = null;
            return ready;
        }
        dropPreloaded();
        return host.load(game);
    }

    void dropPreloaded() {
        if (preloaded != null) {
            preloaded.close();
            preloaded = null;
        }
    }
}
