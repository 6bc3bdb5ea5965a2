package arcade.core.pages;

import arcade.api.Frame;
import arcade.api.Pixels;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.play.Demo;
import arcade.core.screens.MenuScreen;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Picture;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The picture on the menu's monitor: the chosen game, playing by itself. */
final class Preview implements AutoCloseable {
    private static final String PATH = "cabinet:preview";
    private static final int STEPS_APART = 2;

    private final Cabinet cabinet;
    private final Frames frames = new Frames();
    private @Nullable Demo demo;
    private boolean showing;
    private int owed;

    Preview(Cabinet cabinet) {
        this.cabinet = cabinet;
    }

    void step(InstalledPlugin game, int steps) {
        if (demo == null) {
            demo = Demo.of(cabinet.loader.load(game));
        }
        owed += steps;
        if (owed < STEPS_APART) {
            return;
        }
        if (demo.hasEnded()) {
            demo.repeat();
        }
        demo.step(owed);
        owed = 0;
        Scene scene = demo.playback().scene();
        Frame frame = frames.next(scene, List.of(), false);
        if (!scene.drawables().isEmpty() && frame.changed()) {
            Pixels picture = Layers.letterbox(frame.pixels(), MenuScreen.MONITOR_WIDTH, MenuScreen.MONITOR_HEIGHT);
            cabinet.assets.put(AssetKey.picture(PATH), Picture.of(picture));
            showing = true;
        }
    }

    /** Returns the picture's path, or null until there is one. */
    @Nullable
    String path() {
        return showing ? PATH : null;
    }

    /** Ends the game's process but keeps its last picture. */
    void pause() {
        if (demo != null) {
            demo.close();
            demo = null;
        }
    }

    @Override
    public void close() {
        pause();
        showing = false;
    }
}
