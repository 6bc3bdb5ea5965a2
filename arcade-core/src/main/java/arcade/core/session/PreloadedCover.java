package arcade.core.session;

import arcade.api.Pixels;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.CoverArt;
import arcade.core.screens.MenuScreen;
import arcade.core.widgets.Layers;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Picture;
import org.jspecify.annotations.Nullable;

/** A game's cover for a page that has the game loaded ahead, and so needs no {@link Covers}. */
final class PreloadedCover {
    private final Session session;

    PreloadedCover(Session session) {
        this.session = session;
    }

    /** Returns its path among the session's pictures, or null until it is there. It has the size of the menu's monitor. */
    @Nullable
    String path(InstalledPlugin game) {
        String path = Covers.path(game, CoverArt.Size.FULL);
        Picture loaded = session.assets.picture(path) == null ? session.activities.cover(game) : null;
        if (loaded != null) {
            Pixels fitted = Layers.letterbox(loaded.pixels(), MenuScreen.MONITOR_WIDTH, MenuScreen.MONITOR_HEIGHT);
            session.assets.put(AssetKey.picture(path), Picture.of(fitted));
        }
        return session.assets.picture(path) == null ? null : path;
    }
}
