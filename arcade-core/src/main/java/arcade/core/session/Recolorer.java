package arcade.core.session;

import arcade.api.Bitmap;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Pixels;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.runtime.assets.Asset;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Picture;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies a {@link ColorFilter} to scenes: to their drawables, and to a picture when it is first drawn. */
public final class Recolorer {
    private final ColorFilter filter;
    /** The source of each asset in {@link #assets}. */
    private final Map<AssetKey, Asset> sources = new HashMap<>();

    private final Set<AssetKey> recolored = new HashSet<>();
    /** What the tile maps and bitmaps of this scene and the last have become, as they are costly to convert. */
    private IdentityHashMap<Drawable, Drawable> converted = new IdentityHashMap<>();

    private IdentityHashMap<Drawable, Drawable> convertedBefore = new IdentityHashMap<>();
    private Assets assets = new Assets();
    private @Nullable Assets followed;
    private long version;

    public Recolorer(ColorFilter filter) {
        this.filter = filter;
    }

    public Scene apply(Scene scene) {
        follow(scene.assets());
        convertedBefore = converted;
        converted = new IdentityHashMap<>();
        return new Scene(scene.width(), scene.height(), all(scene.drawables()), assets);
    }

    private void follow(Assets source) {
        if (source != followed) {
            followed = source;
            assets = new Assets();
            sources.clear();
            recolored.clear();
            converted.clear();
        } else if (source.version() == version) {
            return;
        }
        version = source.version();
        source.all().forEach((key, asset) -> {
            if (sources.put(key, asset) != asset) {
                assets.put(key, recolored.contains(key) && asset instanceof Picture picture ? of(picture) : asset);
            }
        });
    }

    private List<Drawable> all(List<Drawable> drawables) {
        List<Drawable> result = new ArrayList<>(drawables.size());
        for (Drawable drawable : drawables) {
            Drawable shape = shapeOf(drawable);
            Glyph glyph = drawable.glyph().orElse(null);
            result.add(glyph == null ? shape : shape.withGlyph(of(glyph)));
        }
        return result;
    }

    private Drawable shapeOf(Drawable drawable) {
        if (drawable instanceof Sprite sprite) {
            return of(sprite);
        } else if (drawable instanceof Text text) {
            return of(text);
        } else if (drawable instanceof Rect r) {
            Rect rect =
                    Rect.of(r.x(), r.y(), r.width(), r.height(), of(r.color())).withOutline(r.outline());
            return r.isFlash() ? rect.asFlash() : rect;
        } else if (drawable instanceof Circle c) {
            return Circle.of(c.x(), c.y(), c.diameter(), of(c.color())).withOutline(c.outline());
        } else if (drawable instanceof Line l) {
            return Line.of(l.x1(), l.y1(), l.x2(), l.y2(), of(l.color())).withThickness(l.thickness());
        } else if (drawable instanceof Polygon polygon) {
            return of(polygon);
        } else if (drawable instanceof Group group) {
            return group.withChildren(all(group.children()));
        }
        Drawable large = convertedBefore.get(drawable);
        if (large == null) {
            large = drawable instanceof TileMap map ? of(map) : of((Bitmap) drawable);
        }
        converted.put(drawable, large);
        return large;
    }

    private Sprite of(Sprite sprite) {
        AssetKey key = AssetKey.picture(sprite.path());
        if (recolored.add(key) && sources.get(key) instanceof Picture picture) {
            assets.put(key, of(picture));
        }
        Sprite tinted = sprite.withTint(of(sprite.tint()));
        return sprite.glyph().map(glyph -> tinted.withGlyph(of(glyph))).orElse(tinted);
    }

    private Text of(Text text) {
        Text plain = Text.of(text.text(), text.x(), text.y(), of(text.color()))
                .withAlign(text.align())
                .withScale(text.scale());
        if (text.font().isPresent()) {
            return plain.withFont(text.font().get(), text.fontSize());
        }
        return text.fontSize() == Text.SMALL_CELL_HEIGHT ? plain.withSmallFont() : plain;
    }

    private Polygon of(Polygon polygon) {
        int[] points = new int[2 * polygon.corners()];
        Arrays.setAll(points, i -> i % 2 == 0 ? polygon.x(i / 2) : polygon.y(i / 2));
        return Polygon.of(of(polygon.color()), points).withOutline(polygon.outline());
    }

    private TileMap of(TileMap map) {
        int[] cells = new int[map.columns() * map.rows()];
        Arrays.setAll(cells, i -> map.cell(i % map.columns(), i / map.columns()));
        List<Sprite> tiles = map.tiles().stream().map(this::of).toList();
        return TileMap.of(map.x(), map.y(), map.columns(), tiles, cells)
                .withTileSize(map.tileWidth(), map.tileHeight());
    }

    private Bitmap of(Bitmap bitmap) {
        int[] argb = new int[bitmap.width() * bitmap.height()];
        bitmap.argb().get(argb);
        return Bitmap.of(bitmap.x(), bitmap.y(), pixels(bitmap.width(), bitmap.height(), argb))
                .withScale(bitmap.scale());
    }

    private Picture of(Picture picture) {
        Pixels was = picture.pixels();
        return new Picture(
                pixels(was.width(), was.height(), was.argb().clone()),
                picture.frameWidth(),
                picture.frameHeight(),
                picture.margin(),
                picture.spacing());
    }

    /** Converts an array in place, and each stretch of one colour once. */
    private Pixels pixels(int width, int height, int[] argb) {
        int from = 0;
        int to = 0;
        for (int i = 0; i < argb.length; i++) {
            if (argb[i] != from) {
                from = argb[i];
                to = filter.apply(from);
            }
            argb[i] = to;
        }
        return Pixels.of(width, height, argb);
    }

    private Glyph of(Glyph glyph) {
        return Glyph.of(glyph.text(), of(glyph.color())).withBackground(of(glyph.background()));
    }

    private Color of(Color color) {
        return Color.argb(filter.apply(color.argb()));
    }
}
