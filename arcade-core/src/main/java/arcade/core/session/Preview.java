package arcade.core.session;

import arcade.api.Frame;
import arcade.api.Pixels;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Demo;
import arcade.core.run.InputQueue;
import arcade.core.screens.MenuScreen;
import arcade.core.widgets.Layers;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Picture;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The picture on the menu's monitor: the chosen game's cover, and then the game playing by itself. */
final class Preview {
    /** How long a game must stay chosen before its demo starts. */
    static final int DELAY_STEPS = 15;

    private static final String PATH = "cabinet:preview";
    private static final int STEPS_APART = 2;

    private final Session session;
    private final Page menu;
    private final Frames frames = new Frames();
    private final Cover cover;
    private @Nullable Demo demo;
    private boolean showing;
    private int dueSteps;
    private int scale = 1;

    Preview(Session session, Page menu) {
        this.session = session;
        this.menu = menu;
        cover = new Cover(session);
    }

    /** Sets the picture's size, as a multiple of the monitor's. */
    void setScale(int multiple) {
        if (multiple != scale) {
            scale = multiple;
            stop(false);
        }
    }

    void step(InstalledPlugin game, int steps) {
        boolean wanted =
                game.header().demo().isPresent() || game.header().cover().isEmpty();
        if (demo == null && wanted && session.host.launcher().hasSpareRoom()) {
            demo = session.activities.add(menu, session.host.demo(game));
        }
        dueSteps += steps;
        if (demo == null || dueSteps < STEPS_APART) {
            return;
        }
        demo.step(Math.min(dueSteps, InputQueue.MAX_CATCH_UP + 1));
        dueSteps = 0;
        Scene scene = session.effects().apply(demo.view().scene());
        Frame frame = frames.next(scene, List.of(), false);
        if (!scene.drawables().isEmpty() && frame.changed()) {
            Pixels picture = Layers.letterbox(
                    frame.pixels(), scale * MenuScreen.MONITOR_WIDTH, scale * MenuScreen.MONITOR_HEIGHT);
            session.assets.put(AssetKey.picture(PATH), Picture.of(picture));
            showing = true;
        }
    }

    /** Returns the picture's path, or null until there is one. */
    @Nullable
    String path(@Nullable InstalledPlugin game) {
        return showing ? PATH : game == null ? null : cover.path(game, scale);
    }

    /** Ends the demo. Its last picture can stay until there is another. */
    void stop(boolean keepPicture) {
        session.activities.remove(menu);
        demo = null;
        showing &= keepPicture;
    }
}
