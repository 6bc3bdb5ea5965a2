package arcade.runtime.render;

import arcade.api.Align;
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
import arcade.runtime.assets.Letter;
import arcade.runtime.assets.Picture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Estimates the work of painting a scene, in pixels after clipping, without doing it. */
public final class PaintCost {
    /** The most that a scene may cost. Counting stops soon after it. */
    public static final long LIMIT = 100_000_000;

    // What the steps of painting cost besides their pixels.
    private static final int DRAWABLE = 16;
    private static final int ROW = 4;
    private static final int CELL = 4;
    private static final int CHARACTER = 8;
    private static final int LOOKUP = 64;

    private final Assets assets;
    private long total;

    /** The last sprite's path, and the sizes of its frames and its picture. */
    private @Nullable String path;

    private int frameWidth;
    private int frameHeight;
    private int pictureWidth;
    private int pictureHeight;

    /** The box around the last sprite. */
    private final Box box = new Box();

    private PaintCost(Assets assets) {
        this.assets = assets;
    }

    /** Returns the estimate. It allocates nothing for a drawable but a clipped group or a tile map. */
    public static long of(Scene scene) {
        PaintCost cost = new PaintCost(scene.assets());
        Box screen = new Box();
        screen.set(0, 0, scene.width(), scene.height());
        cost.add(scene.drawables(), 0, 0, screen);
        return cost.total;
    }

    private void add(List<Drawable> drawables, long x, long y, Box clip) {
        for (int i = 0; i < drawables.size() && total <= LIMIT; i++) {
            Drawable drawable = drawables.get(i);
            total += DRAWABLE;
            if (drawable instanceof Sprite sprite) {
                measure(sprite);
                total += area(clip, x + box.left, y + box.top, x + box.right, y + box.bottom);
            } else if (drawable instanceof Rect rect) {
                int edge = RectFigure.isFilled(rect) ? 0 : rect.outline();
                total += shape(clip, x + rect.x(), y + rect.y(), rect.width(), rect.height(), edge);
            } else if (drawable instanceof Circle circle) {
                total += shape(
                        clip, x + circle.x(), y + circle.y(), circle.diameter(), circle.diameter(), circle.outline());
            } else if (drawable instanceof Line line) {
                total += stroke(clip, x + line.x1(), y + line.y1(), x + line.x2(), y + line.y2(), line.thickness());
            } else if (drawable instanceof Text text) {
                total += text(text, x + text.x(), y + text.y(), clip);
            } else if (drawable instanceof Polygon polygon) {
                total += polygon(polygon, x, y, clip);
            } else if (drawable instanceof TileMap map) {
                total += tiles(map, x + map.x(), y + map.y(), clip);
            } else if (drawable instanceof Bitmap bitmap) {
                long scale = bitmap.scale();
                total +=
                        shape(clip, x + bitmap.x(), y + bitmap.y(), scale * bitmap.width(), scale * bitmap.height(), 0);
            } else if (drawable instanceof Group group) {
                add(group.children(), x + group.x(), y + group.y(), clip.within(group, x, y));
            }
        }
    }

    private void measure(Sprite sprite) {
        if (!sprite.path().equals(path)) {
            Picture picture = SpriteVariants.picture(assets, sprite.path());
            path = sprite.path();
            frameWidth = picture.frameWidth();
            frameHeight = picture.frameHeight();
            pictureWidth = picture.pixels().width();
            pictureHeight = picture.pixels().height();
        }
        Area source = sprite.source().orElse(null);
        int across = source == null ? frameWidth : Box.clamp(pictureWidth - source.x(), 0, source.width());
        int down = source == null ? frameHeight : Box.clamp(pictureHeight - source.y(), 0, source.height());
        long width = SpriteVariant.scaled(across, sprite.scaleX());
        long height = SpriteVariant.scaled(down, sprite.scaleY());
        long left = sprite.x();
        long top = sprite.y();
        if (sprite.hasPivot()) {
            double centreX = width / 2.0 - SpriteVariant.pivot(sprite.pivotX(), sprite.flipX(), across, width);
            double centreY = height / 2.0 - SpriteVariant.pivot(sprite.pivotY(), sprite.flipY(), down, height);
            double sin = SpriteVariant.sine(sprite.rotation());
            double cos = SpriteVariant.sine(sprite.rotation() + 90);
            left += (long) Math.floor(centreX * cos - centreY * sin - width / 2.0 + 0.5);
            top += (long) Math.floor(centreX * sin + centreY * cos - height / 2.0 + 0.5);
        }
        long marginX = 0;
        long marginY = 0;
        if (sprite.rotation() != 0) {
            long diagonal = (long) Math.sqrt((double) (width * width + height * height)) + (sprite.hasPivot() ? 4 : 2);
            marginX = (diagonal - width) / 2;
            marginY = (diagonal - height) / 2;
        }
        box.set(left - marginX, top - marginY, left + width + marginX, top + height + marginY);
    }

    private static long across(Box clip, long left, long right) {
        return Math.max(0, Math.min(clip.right, right) - Math.max(clip.left, left));
    }

    private static long down(Box clip, long top, long bottom) {
        return Math.max(0, Math.min(clip.bottom, bottom) - Math.max(clip.top, top));
    }

    private static long area(Box clip, long left, long top, long right, long bottom) {
        long across = across(clip, left, right);
        return across == 0 ? 0 : Math.max(across, ROW) * down(clip, top, bottom);
    }

    private static long shape(Box clip, long x, long y, long width, long height, int outline) {
        long area = area(clip, x, y, x + width, y + height);
        long rim = 2 * (across(clip, x, x + width) + down(clip, y, y + height));
        return outline == 0 ? area : Math.min(area, rim * (outline + ROW));
    }

    private static long stroke(Box clip, long x1, long y1, long x2, long y2, int thickness) {
        int pad = thickness / 2 + 1;
        long across = across(clip, Math.min(x1, x2) - pad, Math.max(x1, x2) + pad);
        long down = down(clip, Math.min(y1, y2) - pad, Math.max(y1, y2) + pad);
        return across == 0 ? 0 : ROW * down + Math.min(across * down, (across + down) * thickness);
    }

    private long polygon(Polygon polygon, long x, long y, Box clip) {
        int edge = polygon.outline();
        long cost = 0;
        box.set(0, 0, 0, 0);
        for (int i = 0, last = polygon.corners() - 1; i < polygon.corners(); last = i++) {
            long x1 = x + polygon.x(last);
            long y1 = y + polygon.y(last);
            long y2 = y + polygon.y(i);
            box.include(x1 - edge, y1 - edge, x1 + edge + 1, y1 + edge + 1);
            cost += edge == 0
                    ? CELL + 2 * down(clip, Math.min(y1, y2), Math.max(y1, y2))
                    : DRAWABLE + stroke(clip, x1, y1, x + polygon.x(i), y2, edge) + stroke(clip, x1, y1, x1, y1, edge);
        }
        long area = area(clip, box.left, box.top, box.right, box.bottom);
        return cost + (edge == 0 ? area : area / 32);
    }

    private long text(Text text, long x, long y, Box clip) {
        String characters = text.text();
        String font = text.font().orElse(null);
        long scale = text.scale();
        long cost = (long) CHARACTER * characters.length();
        int cellHeight = font == null ? text.fontSize() : Text.CELL_HEIGHT;
        long lineTop = y;
        long width = 0;
        for (int i = 0; i <= characters.length(); i++) {
            char c = i < characters.length() ? characters.charAt(i) : '\n';
            if (c == '\n') {
                long left = x - (text.align() == Align.LEFT ? 0 : text.align() == Align.CENTER ? width / 2 : width);
                long top = lineTop + Math.min(0, text.fontSize() - cellHeight) / 2 * scale;
                long bottom = top + Math.max(text.fontSize(), cellHeight) * scale;
                cost += area(clip, left, top, left + width, bottom);
                lineTop += text.fontSize() * scale;
                width = 0;
                continue;
            }
            cost += font != null || Characters.isAccent(c) ? LOOKUP : 0;
            Letter letter = font == null ? null : assets.letter(font, text.fontSize(), characters.codePointAt(i));
            if (letter == null) {
                width += cellHeight / 2 * scale * Text.cells(c);
                continue;
            }
            width += letter.advance() * scale;
            // Each is counted as well, because letters may pile up outside the line's own area.
            long top = lineTop + letter.top() * scale;
            cost += area(
                    clip,
                    clip.left,
                    top,
                    clip.left + letter.pixels().width() * scale,
                    top + letter.pixels().height() * scale);
        }
        return cost;
    }

    /** Counts the cells that could show, and the pixels of the tiles in them if a rough bound is not small. */
    private long tiles(TileMap map, long x, long y, Box clip) {
        Box reach = new Box();
        long largest = 0;
        for (int i = 0; i < map.tiles().size(); i++) {
            measure(map.tiles().get(i));
            reach.include(box, 0, 0);
            largest = Math.max(largest, Math.max(box.right - box.left, ROW) * (box.bottom - box.top));
        }
        Area cells = TileFigure.cellsNear(map, reach, clip.left - x, clip.top - y, clip.right - x, clip.bottom - y);
        long count = (long) cells.width() * cells.height();
        long cost = (long) LOOKUP * map.tiles().size() + CELL * count;
        if (largest <= Math.max(map.tileWidth(), ROW) * (long) map.tileHeight() && largest * count < LIMIT / 100) {
            return cost + largest * count;
        }
        for (int row = cells.y(); row < cells.y() + cells.height() && cost <= LIMIT; row++) {
            for (int column = cells.x(); column < cells.x() + cells.width(); column++) {
                int cell = map.cell(column, row);
                if (cell != TileMap.EMPTY) {
                    measure(map.tiles().get(cell));
                    long left = x + (long) column * map.tileWidth();
                    long top = y + (long) row * map.tileHeight();
                    cost += area(clip, left + box.left, top + box.top, left + box.right, top + box.bottom);
                }
            }
        }
        return cost;
    }
}
