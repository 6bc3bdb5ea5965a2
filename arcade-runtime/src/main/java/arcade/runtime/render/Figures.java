package arcade.runtime.render;

import arcade.api.Area;
import arcade.api.Bitmap;
import arcade.api.Circle;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.runtime.assets.Assets;

/** Makes and measures the figures of drawables, from the assets in use. */
final class Figures {
    private final SpriteVariants variants = new SpriteVariants();
    private Assets assets;
    private long version;

    Figures(Assets assets) {
        this.assets = assets;
        this.version = assets.version();
    }

    /** Begins a frame, and says whether the assets differ from the last frame's. */
    boolean begin(Assets next) {
        variants.trim();
        long nextVersion = next.version();
        if (next == assets && nextVersion == version) {
            return false;
        }
        assets = next;
        version = nextVersion;
        variants.refresh(next);
        return true;
    }

    SpriteVariant variant(Sprite sprite) {
        return variants.of(sprite, assets);
    }

    /** Returns the figure of anything but a group or a sprite. Its origin is that of the list that holds it. */
    Figure of(Drawable drawable) {
        if (drawable instanceof Rect rect) {
            return new RectFigure(rect);
        } else if (drawable instanceof Text text) {
            return new TextFigure(text, assets);
        } else if (drawable instanceof Circle circle) {
            return new CircleFigure(circle);
        } else if (drawable instanceof Line line) {
            return new LineFigure(line);
        } else if (drawable instanceof Bitmap bitmap) {
            return new BitmapFigure(bitmap);
        } else if (drawable instanceof Polygon polygon) {
            return new PolygonFigure(polygon);
        }
        return new TileFigure((TileMap) drawable, this);
    }

    /** Returns the box around a drawable, in the coordinates of the list that holds it. */
    Box measure(Drawable drawable) {
        if (drawable instanceof Sprite sprite) {
            Box box = new Box();
            box.include(variant(sprite), sprite.x(), sprite.y());
            return box;
        }
        if (!(drawable instanceof Group group)) {
            return of(drawable);
        }
        Box all = new Box();
        Area clip = group.clip().orElse(null);
        for (Drawable child : group.children()) {
            Box box = measure(child);
            if (clip != null) {
                box.keep(clip, -(long) group.x(), -(long) group.y());
            }
            all.include(box, group.x(), group.y());
        }
        return all;
    }
}
