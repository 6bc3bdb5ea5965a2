package arcade.runtime.render;

import arcade.api.Drawable;
import arcade.api.Pixels;
import arcade.runtime.assets.Assets;
import java.util.List;

/** Everything that makes one picture: the screen's size, drawables from back to front, and the assets they name. */
public record Scene(int width, int height, List<Drawable> drawables, Assets assets) {
    public Scene {
        if (width < 0 || height < 0 || width > Pixels.MAX_SIDE || height > Pixels.MAX_SIDE) {
            throw new IllegalArgumentException(
                    "A screen's sides must be from 0 to " + Pixels.MAX_SIDE + ", not " + width + "x" + height);
        }
        drawables = List.copyOf(drawables);
    }
}
