package arcade.core.session;

import arcade.api.Pixels;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.MenuScreen;
import arcade.core.widgets.Layers;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Picture;
import org.jspecify.annotations.Nullable;

/** A game's cover among a session's own pictures, at a multiple of the size of the menu's monitor. */
final class Cover {
    private static final String PATH = "cabinet:cover";

    private final Session session;
    private final ChangeDetector source = new ChangeDetector();

    Cover(Session session) {
        this.session = session;
    }

    /** Returns the picture's path, or null unless the game has one and has been loaded ahead. */
    @Nullable
    String path(InstalledPlugin game, int scale) {
        Picture picture = session.activities.cover(game);
        if (source.changed(picture, scale) && picture != null) {
            Pixels fitted = Layers.letterbox(
                    picture.pixels(), scale * MenuScreen.MONITOR_WIDTH, scale * MenuScreen.MONITOR_HEIGHT);
            session.assets.put(AssetKey.picture(PATH), Picture.of(fitted));
        }
        return picture == null ? null : PATH;
    }
}
