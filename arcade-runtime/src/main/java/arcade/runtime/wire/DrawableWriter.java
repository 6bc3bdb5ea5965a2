package arcade.runtime.wire;

import arcade.api.Area;
import arcade.api.Bitmap;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a frame's drawables for {@link DrawableReader}. One that is as in the last frame takes a single byte. Those that
 * often move give their place relative to the drawable that had their index there.
 */
final class DrawableWriter {
    static final int SAME = 0;
    static final int SPRITE = 1;
    static final int RECT = 2;
    static final int TEXT = 3;
    static final int CIRCLE = 4;
    static final int LINE = 5;
    static final int POLYGON = 6;
    static final int TILE_MAP = 7;
    static final int GROUP = 8;

    /** A sprite that differs from the last frame's only in its place and frame, or a bitmap only in its place. */
    static final int MOVED = 9;

    static final int BITMAP = 10;
    static final int CHANGED_BITMAP = 11;

    /** Added to a type when a glyph follows the drawable. */
    static final int WITH_GLYPH = 16;

    // The bits that say which options of a sprite follow it.
    static final int FLIP_AND_TINT = 1;
    static final int SCALE_AND_ROTATION = 2;
    static final int SOURCE = 4;
    static final int PIVOT = 8;
    static final int ADDITIVE = 16;

    private final Out out;
    private final boolean comparesPixels;

    DrawableWriter(Out out, boolean comparesPixels) {
        this.out = out;
        this.comparesPixels = comparesPixels;
    }

    static void write(Out out, List<? extends Drawable> drawables, List<? extends Drawable> last) {
        new DrawableWriter(out, false).list(drawables, last);
    }

    void list(List<? extends Drawable> drawables, List<? extends Drawable> last) {
        out.number(drawables.size());
        for (int i = 0; i < drawables.size(); i++) {
            Drawable drawable = drawables.get(i);
            Drawable before = i < last.size() ? last.get(i) : null;
            if (drawable.equals(before)) {
                out.number(SAME);
                continue;
            } else if (drawable instanceof Sprite s
                    && before instanceof Sprite was
                    && s.equals(moved(was, s.x(), s.y(), s.frame()))) {
                out.number(MOVED);
                place(s.x(), s.y(), was).number(s.frame());
                continue;
            } else if (drawable instanceof Bitmap b && before instanceof Bitmap was && b.equals(was.at(b.x(), b.y()))) {
                out.number(MOVED).number(b.x()).number(b.y());
                continue;
            }
            Glyph glyph = drawable.glyph().orElse(null);
            drawable(drawable, glyph == null ? 0 : WITH_GLYPH, before);
            if (glyph != null) {
                out.name(glyph.text()).color(glyph.color()).color(glyph.background());
            }
        }
    }

    private void drawable(Drawable drawable, int glyphFlag, @Nullable Drawable before) {
        if (drawable instanceof Sprite s) {
            sprite(out.number(SPRITE + glyphFlag), s);
        } else if (drawable instanceof Rect r) {
            out.number(RECT + glyphFlag);
            place(r.x(), r.y(), before).number(r.width()).number(r.height());
            out.color(r.color()).number(r.outline()).flag(r.isFlash());
        } else if (drawable instanceof Text t) {
            out.number(TEXT + glyphFlag)
                    .name(t.text())
                    .number(t.x())
                    .number(t.y())
                    .color(t.color());
            out.constant(t.align())
                    .number(t.scale())
                    .number(t.fontSize())
                    .flag(t.font().isPresent());
            if (t.font().isPresent()) {
                out.name(t.font().get());
            }
        } else if (drawable instanceof Circle c) {
            out.number(CIRCLE + glyphFlag);
            place(c.x(), c.y(), before).number(c.diameter());
            out.color(c.color()).number(c.outline());
        } else if (drawable instanceof Line l) {
            out.number(LINE + glyphFlag)
                    .number(l.x1())
                    .number(l.y1())
                    .number(l.x2())
                    .number(l.y2());
            out.color(l.color()).number(l.thickness());
        } else if (drawable instanceof Polygon p) {
            out.number(POLYGON + glyphFlag).color(p.color()).number(2L * p.corners());
            for (int i = 0; i < p.corners(); i++) {
                out.number(p.x(i)).number(p.y(i));
            }
            out.number(p.outline());
        } else if (comparesPixels
                && drawable instanceof Bitmap b
                && before instanceof Bitmap was
                && b.width() == was.width()
                && b.height() == was.height()) {
            PixelChanges.write(
                    out.number(CHANGED_BITMAP + glyphFlag).number(b.x()).number(b.y()), b.argb(), was.argb());
            out.number(b.scale());
        } else if (drawable instanceof Bitmap b) {
            out.number(BITMAP + glyphFlag).number(b.x()).number(b.y());
            out.number(b.width()).number(b.height()).ints(b.argb()).number(b.scale());
        } else if (drawable instanceof TileMap m) {
            out.number(TILE_MAP + glyphFlag);
            tileMap(m, before);
        } else {
            out.number(GROUP + glyphFlag);
            group((Group) drawable, before);
        }
    }

    private Out place(int x, int y, @Nullable Drawable before) {
        return out.number(x - originX(before)).number(y - originY(before));
    }

    static int originX(@Nullable Drawable before) {
        return before instanceof Sprite s
                ? s.x()
                : before instanceof Rect r ? r.x() : before instanceof Circle c ? c.x() : 0;
    }

    static int originY(@Nullable Drawable before) {
        return before instanceof Sprite s
                ? s.y()
                : before instanceof Rect r ? r.y() : before instanceof Circle c ? c.y() : 0;
    }

    private static void sprite(Out out, Sprite s) {
        out.name(s.path()).number(s.x()).number(s.y()).number(s.frame());
        boolean flippedOrTinted = s.flipX() || s.flipY() || !s.tint().equals(Color.WHITE);
        boolean transformed = s.scaleX() != 1 || s.scaleY() != 1 || s.rotation() != 0;
        Area source = s.source().orElse(null);
        out.number((flippedOrTinted ? FLIP_AND_TINT : 0)
                | (transformed ? SCALE_AND_ROTATION : 0)
                | (source != null ? SOURCE : 0)
                | (s.hasPivot() ? PIVOT : 0)
                | (s.isAdditive() ? ADDITIVE : 0));
        if (flippedOrTinted) {
            out.flag(s.flipX()).flag(s.flipY()).color(s.tint());
        }
        if (transformed) {
            out.fraction(s.scaleX()).fraction(s.scaleY()).fraction(s.rotation());
        }
        if (source != null) {
            area(out, source);
        }
        if (s.hasPivot()) {
            out.number(s.pivotX()).number(s.pivotY());
        }
    }

    private static void area(Out out, Area area) {
        out.number(area.x()).number(area.y()).number(area.width()).number(area.height());
    }

    private void tileMap(TileMap map, @Nullable Drawable before) {
        list(map.tiles(), children(before));
        int rows = map.rows();
        out.number((long) rows * map.columns());
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < map.columns(); column++) {
                out.number(map.cell(column, row));
            }
        }
        out.number(map.x()).number(map.y()).number(map.columns());
        out.number(map.tileWidth()).number(map.tileHeight());
    }

    private void group(Group group, @Nullable Drawable before) {
        list(group.children(), children(before));
        Area clip = group.clip().orElse(null);
        out.number(group.x() - group.shakeX()).number(group.y() - group.shakeY());
        out.number(group.shakeX()).number(group.shakeY()).flag(group.isFlash()).flag(clip != null);
        if (clip != null) {
            area(out, clip);
        }
    }

    static Sprite moved(Sprite sprite, int x, int y, int frame) {
        return (frame == sprite.frame() ? sprite : sprite.withFrame(frame)).at(x, y);
    }

    static List<? extends Drawable> children(@Nullable Drawable drawable) {
        if (drawable instanceof Group group) {
            return group.children();
        }
        return drawable instanceof TileMap map ? map.tiles() : List.of();
    }
}
