package arcade.runtime.wire;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Bitmap;
import arcade.api.Circle;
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
import arcade.runtime.step.FrameLimits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one frame from {@link DrawableWriter}, within the frame's limits. What is unchanged keeps its identity. */
final class DrawableReader {
    /** The most in one tile map, and more than a polygon has numbers. */
    private static final int MAX_CELLS = 1 << 20;

    private final FrameLimits limits = new FrameLimits();
    private final In in;

    private DrawableReader(In in) {
        this.in = in;
    }

    static List<Drawable> read(In in, List<Drawable> last) {
        return new DrawableReader(in).list(last, 0);
    }

    private List<Drawable> list(List<? extends Drawable> last, int depth) {
        int size = in.count();
        limits.count(size, depth);
        Drawable[] drawables = new Drawable[size];
        for (int i = 0; i < size; i++) {
            Drawable before = i < last.size() ? last.get(i) : null;
            int type = in.integer();
            if (type == DrawableWriter.SAME && before != null) {
                drawables[i] = before;
                countInside(before, depth);
            } else if (type == DrawableWriter.MOVED && before instanceof Sprite sprite) {
                drawables[i] = DrawableWriter.moved(sprite, x(before), y(before), in.integer());
            } else if (type == DrawableWriter.MOVED && before instanceof Bitmap bitmap) {
                drawables[i] = bitmap.at(in.integer(), in.integer());
            } else if (type >= DrawableWriter.WITH_GLYPH) {
                drawables[i] = drawable(type - DrawableWriter.WITH_GLYPH, before, depth)
                        .withGlyph(Glyph.of(in.name(), in.color()).withBackground(in.color()));
            } else {
                drawables[i] = drawable(type, before, depth);
            }
            limits.countDetails(drawables[i]);
        }
        return List.of(drawables);
    }

    private void countInside(Drawable drawable, int depth) {
        List<? extends Drawable> children = DrawableWriter.children(drawable);
        limits.count(children.size(), children.isEmpty() ? depth : depth + 1);
        for (int i = 0; i < children.size(); i++) {
            limits.countDetails(children.get(i));
            countInside(children.get(i), depth + 1);
        }
    }

    private Drawable drawable(int type, @Nullable Drawable before, int depth) {
        return switch (type) {
            case DrawableWriter.SPRITE -> sprite();
            case DrawableWriter.RECT -> rect(before);
            case DrawableWriter.TEXT -> text();
            case DrawableWriter.CIRCLE ->
                Circle.of(x(before), y(before), in.integer(), in.color()).withOutline(in.integer());
            case DrawableWriter.LINE ->
                Line.of(in.integer(), in.integer(), in.integer(), in.integer(), in.color())
                        .withThickness(in.integer());
            case DrawableWriter.POLYGON -> Polygon.of(in.color(), integers()).withOutline(in.integer());
            case DrawableWriter.TILE_MAP -> tileMap(before, depth);
            case DrawableWriter.BITMAP ->
                Bitmap.of(in.integer(), in.integer(), MediaCodec.readPixels(in)).withScale(in.integer());
            case DrawableWriter.CHANGED_BITMAP -> changedBitmap(before);
            case DrawableWriter.GROUP -> group(before, depth);
            default -> throw new MalformedData("there is no drawable of type " + type);
        };
    }

    private Bitmap changedBitmap(@Nullable Drawable before) {
        if (!(before instanceof Bitmap was)) {
            throw new MalformedData("there is no bitmap to change");
        }
        return Bitmap.of(
                        in.integer(),
                        in.integer(),
                        Pixels.of(was.width(), was.height(), PixelChanges.read(in, was.argb())))
                .withScale(in.integer());
    }

    private int x(@Nullable Drawable before) {
        return DrawableWriter.originX(before) + in.integer();
    }

    private int y(@Nullable Drawable before) {
        return DrawableWriter.originY(before) + in.integer();
    }

    private Rect rect(@Nullable Drawable before) {
        Rect rect = Rect.of(x(before), y(before), in.integer(), in.integer(), in.color())
                .withOutline(in.integer());
        return in.flag() ? rect.asFlash() : rect;
    }

    private Sprite sprite() {
        Sprite sprite = Sprite.of(in.name(), in.integer(), in.integer()).withFrame(in.integer());
        int options = in.integer();
        if ((options & DrawableWriter.FLIP_AND_TINT) != 0) {
            sprite = sprite.withFlip(in.flag(), in.flag()).withTint(in.color());
        }
        if ((options & DrawableWriter.SCALE_AND_ROTATION) != 0) {
            sprite = sprite.withScale(in.fraction(), in.fraction()).withRotation(in.fraction());
        }
        if ((options & DrawableWriter.SOURCE) != 0) {
            sprite = sprite.withSource(area());
        }
        if ((options & DrawableWriter.PIVOT) != 0) {
            sprite = sprite.withPivot(in.integer(), in.integer());
        }
        return (options & DrawableWriter.ADDITIVE) != 0 ? sprite.withAdditiveBlending() : sprite;
    }

    private Area area() {
        return Area.of(in.integer(), in.integer(), in.integer(), in.integer());
    }

    private Text text() {
        Text text = Text.of(in.name(), in.integer(), in.integer(), in.color())
                .withAlign(in.constant(Align.class))
                .withScale(in.integer());
        int size = in.integer();
        return in.flag()
                ? text.withFont(in.name(), size)
                : size == Text.SMALL_CELL_HEIGHT ? text.withSmallFont() : text;
    }

    private TileMap tileMap(@Nullable Drawable before, int depth) {
        List<Sprite> tiles = new ArrayList<>();
        for (Drawable tile : list(DrawableWriter.children(before), depth + 1)) {
            if (!(tile instanceof Sprite sprite)) {
                throw new MalformedData("a tile is not a sprite");
            }
            tiles.add(sprite);
        }
        int[] cells = integers();
        return TileMap.of(in.integer(), in.integer(), in.integer(), tiles, cells)
                .withTileSize(in.integer(), in.integer());
    }

    private Group group(@Nullable Drawable before, int depth) {
        Group group = Group.of(list(DrawableWriter.children(before), depth + 1))
                .withOffset(in.integer(), in.integer())
                .withShake(in.integer(), in.integer());
        group = in.flag() ? group.asFlash() : group;
        return in.flag() ? group.withClip(area()) : group;
    }

    private int[] integers() {
        int[] values = new int[in.countUpTo(MAX_CELLS)];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.integer();
        }
        return values;
    }
}
