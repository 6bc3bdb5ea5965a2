package arcade.runtime.assets;

import arcade.api.Area;
import arcade.api.Pixels;
import arcade.api.Sprite;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reports the first sprite that asks one picture for something that it does not have. */
final class SpriteCheck {
    private final String path;
    private final boolean hasFrameSize;

    /** Null once there is nothing more to report. */
    private @Nullable Pixels pixels;

    SpriteCheck(String path, @Nullable Picture picture, boolean hasFrameSize) {
        this.path = path;
        this.hasFrameSize = hasFrameSize;
        pixels = picture == null ? null : picture.pixels();
    }

    void check(Sprite sprite, Consumer<String> problems) {
        Pixels whole = pixels;
        if (whole == null) {
            return;
        }
        Area source = sprite.source().orElse(null);
        if (source == null && sprite.frame() != 0 && !hasFrameSize) {
            pixels = null;
            problems.accept("A sprite asks for frame " + sprite.frame() + " of " + path
                    + ", which has no frames: list it in getResources() with withFrameSize, before any other entry for"
                    + " that path, such as a map's");
        } else if (source != null
                && (source.width() > whole.width() - source.x() || source.height() > whole.height() - source.y())) {
            pixels = null;
            problems.accept("A sprite asks for the area " + source + " of " + path + ", which is only " + whole.width()
                    + "x" + whole.height());
        }
    }
}
