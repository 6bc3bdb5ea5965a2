package arcade.core.session;

import arcade.api.Area;
import arcade.api.Drawable;
import arcade.api.Frame;
import arcade.api.Header;
import arcade.api.Pixels;
import arcade.api.Sprite;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Demo;
import arcade.core.run.InputQueue;
import arcade.core.screens.MenuLayout;
import arcade.core.widgets.Layers;
import arcade.runtime.assets.Asset;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Clip;
import arcade.runtime.assets.Picture;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Ticks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The chosen game playing by itself on the menu's monitor, for a while after its cover. It then ends, so that a menu that
 * is left alone needs no process and no new pictures.
 */
final class Preview {
    /** How long a game must stay chosen before its demo starts, and longer if it has a cover to be seen first. */
    private static final int DELAY_STEPS = 15;

    private static final int COVER_STEPS = 90;
    private static final int PLAY_STEPS = 30 * Ticks.PER_SECOND;

    private static final String OWN = "cabinet:";
    private static final String PATH = OWN + "preview";

    /** A game with more pictures than this is shown shrunk, as the session would keep them after its demo. */
    private static final long MAX_COPIED_BYTES = 8 << 20;

    private final Session session;
    private final Page menu;
    private final Frames frames = new Frames();
    private CloseUp closeUp = new CloseUp();
    private @Nullable Demo demo;
    private @Nullable Drawable picture;
    private long copiedVersion = -1;
    private boolean copied;
    private int age;
    private int dueSteps;

    Preview(Session session, Page menu) {
        this.session = session;
        this.menu = menu;
    }

    void step(InstalledPlugin game, MenuLayout layout, int steps) {
        boolean hasCover = game.header().cover().isPresent();
        int delay = hasCover ? COVER_STEPS : DELAY_STEPS;
        age = Math.min(delay + PLAY_STEPS, age + steps);
        if (age == delay + PLAY_STEPS || (hasCover && game.header().demo().isEmpty())) {
            session.activities.remove(menu);
            demo = null;
            picture = hasCover ? null : picture;
            return;
        } else if (demo == null && age >= delay && session.activities.hasSpareRoom()) {
            demo = session.activities.add(menu, session.host.demo(game));
        }
        // Each picture for another screen costs bytes too.
        int stepsApart = session.displays.current().header().isWindow() ? 2 : 4;
        dueSteps += steps;
        if (demo != null && dueSteps >= stepsApart) {
            demo.step(Math.min(dueSteps, InputQueue.MAX_CATCH_UP + 1));
            dueSteps = 0;
            show(session.effects().apply(demo.view().scene()), layout);
        }
    }

    private void show(Scene scene, MenuLayout layout) {
        Area monitor = layout.monitorPixels();
        boolean fullSize = layout == MenuLayout.TERMINAL
                || (layout == MenuLayout.UPRIGHT
                        && !session.displays.current().header().listens());
        if (scene.drawables().isEmpty()) {
            return;
        } else if (fullSize
                && scene.width() <= Header.DEFAULT_WIDTH
                && scene.height() <= Header.DEFAULT_HEIGHT
                && copy(scene.assets())) {
            picture = closeUp.show(scene, monitor);
            return;
        }
        Frame frame = frames.next(scene, List.of(), false);
        if (frame.changed() || picture == null) {
            Pixels shrunk = Layers.letterbox(frame.pixels(), monitor.width(), monitor.height());
            session.assets.put(AssetKey.picture(PATH), Picture.of(shrunk));
            picture = Sprite.of(PATH, monitor.x(), monitor.y());
        }
    }

    /** Puts a game's pictures and letters among the session's, in place of the last game's. Says whether they fit. */
    private boolean copy(Assets game) {
        if (game.version() != copiedVersion) {
            copiedVersion = game.version();
            Map<AssetKey, Asset> wanted = new HashMap<>(game.all());
            wanted.entrySet()
                    .removeIf(entry -> entry.getValue() instanceof Clip
                            || entry.getKey().path().startsWith(OWN));
            copied = wanted.values().stream().mapToLong(Asset::bytes).sum() <= MAX_COPIED_BYTES;
            for (AssetKey key : List.copyOf(session.assets.all().keySet())) {
                if (!key.path().startsWith(OWN) && !wanted.containsKey(key)) {
                    session.assets.remove(key);
                }
            }
            if (copied) {
                wanted.forEach(session.assets::put);
            }
        }
        return copied;
    }

    /** Returns what the monitor shows, or null while that is the cover. */
    @Nullable
    Drawable picture() {
        return picture;
    }

    /** Says whether it has nothing more to show. */
    boolean hasEnded() {
        return demo == null && (age >= PLAY_STEPS || !session.can(Permissions.Permission.LOAD_AHEAD));
    }

    /** Ends the demo. The next one begins with the cover again. */
    void stop() {
        if (age > 0) {
            session.activities.remove(menu);
            demo = null;
            picture = null;
            closeUp = new CloseUp();
            copiedVersion = -1;
            age = 0;
        }
    }
}
