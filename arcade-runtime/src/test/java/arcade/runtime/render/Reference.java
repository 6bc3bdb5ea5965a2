package arcade.runtime.render;

import arcade.api.Area;
import arcade.api.Circle;
import arcade.api.Drawable;
import arcade.api.Line;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.runtime.assets.Picture;

/** Says what a drawable puts in one pixel, straight from its definition. */
final class Reference {
    private Reference() {}

    static boolean covers(Drawable shape, int x, int y) {
        if (shape instanceof Rect rect) {
            int depth = Math.min(
                    Math.min(x - rect.x(), rect.x() + rect.width() - 1 - x),
                    Math.min(y - rect.y(), rect.y() + rect.height() - 1 - y));
            return depth >= 0 && (rect.outline() == 0 || depth < rect.outline());
        }
        if (shape instanceof Circle circle) {
            int edge = circle.outline();
            return inDisc(x - circle.x(), y - circle.y(), circle.diameter())
                    && (edge == 0
                            || !inDisc(x - circle.x() - edge, y - circle.y() - edge, circle.diameter() - 2 * edge));
        }
        if (shape instanceof Line line) {
            return onLine(x - line.x1(), y - line.y1(), line.x2() - line.x1(), line.y2() - line.y1(), line.thickness());
        }
        Polygon polygon = (Polygon) shape;
        boolean inside = false;
        for (int i = 0; i < polygon.corners(); i++) {
            int px = x - polygon.x(i);
            int py = y - polygon.y(i);
            int dx = polygon.x((i + 1) % polygon.corners()) - polygon.x(i);
            int dy = polygon.y((i + 1) % polygon.corners()) - polygon.y(i);
            if (polygon.outline() > 0) {
                inside |= onLine(px, py, dx, dy, polygon.outline()) || onLine(px, py, 0, 0, polygon.outline());
            } else if ((py >= 0) != (py >= dy)) {
                inside ^= ((2 * px + 1) * dy - (2 * py + 1) * dx) * Integer.signum(dy) >= 0;
            }
        }
        return inside;
    }

    private static boolean inDisc(int x, int y, int diameter) {
        double radius = diameter / 2.0;
        return diameter > 0 && Math.pow(x + 0.5 - radius, 2) + Math.pow(y + 0.5 - radius, 2) <= radius * (radius - 0.5);
    }

    private static boolean onLine(int x, int y, int dx, int dy, int thickness) {
        if (dx == 0 && dy == 0) {
            return inDisc(x + thickness / 2, y + thickness / 2, thickness);
        }
        if (Math.abs(dy) > Math.abs(dx)) {
            return onLine(y, x, dy, dx, thickness);
        }
        if (dx < 0) {
            return onLine(x - dx, y - dy, -dx, -dy, thickness);
        }
        if (thickness == 1) {
            return x >= 0 && x <= dx && y == Math.ceil((double) (x * dy) / dx - 0.5);
        }
        double length = Math.sqrt(dx * dx + dy * dy);
        double across = (y * dx - x * dy) / length;
        double along = (x * dx + y * dy) / length;
        return across >= -thickness / 2.0 && across < thickness / 2.0 && along >= -0.5 && along < length + 0.5;
    }

    /** Returns the pixel that a sprite shows at a point, or 0. The picture has three frames by two. */
    static int texel(Sprite sprite, Picture picture, int x, int y) {
        int frame = Math.floorMod(sprite.frame(), 6);
        Area area = sprite.source()
                .orElse(Area.of(
                        picture.margin() + frame % 3 * (picture.frameWidth() + picture.spacing()),
                        picture.margin() + frame / 3 * (picture.frameHeight() + picture.spacing()),
                        picture.frameWidth(),
                        picture.frameHeight()))
                .intersection(
                        Area.of(0, 0, picture.pixels().width(), picture.pixels().height()));
        double width = Math.floor(area.width() * sprite.scaleX() + 0.5);
        double height = Math.floor(area.height() * sprite.scaleY() + 0.5);
        double dx = x + 0.5 - sprite.x() - (sprite.hasPivot() ? 0 : width / 2);
        double dy = y + 0.5 - sprite.y() - (sprite.hasPivot() ? 0 : height / 2);
        double pivotX = sprite.hasPivot() ? Math.floor(sprite.pivotX() * width / area.width() + 0.5) / width : 0.5;
        double pivotY = sprite.hasPivot() ? Math.floor(sprite.pivotY() * height / area.height() + 0.5) / height : 0.5;
        double cos = Math.cos(Math.toRadians(sprite.rotation()));
        double sin = Math.sin(Math.toRadians(sprite.rotation()));
        double u = ((dx * cos + dy * sin) / width + (sprite.flipX() ? 1 - pivotX : pivotX)) * area.width() + 0x1p-14;
        double v = ((dy * cos - dx * sin) / height + (sprite.flipY() ? 1 - pivotY : pivotY)) * area.height() + 0x1p-14;
        if (!(u >= 0 && u < area.width() && v >= 0 && v < area.height())) {
            return 0;
        }
        return picture.pixels()
                .argb(
                        area.x() + (sprite.flipX() ? area.width() - 1 - (int) u : (int) u),
                        area.y() + (sprite.flipY() ? area.height() - 1 - (int) v : (int) v));
    }

    /** Returns by how many levels a pixel is off from a tinted colour laid on a ground, or added to it. */
    static double error(int actual, int color, int tint, int ground, boolean added) {
        double alpha = channel(color, 24) * channel(tint, 24);
        double error = 1 - channel(actual, 24);
        for (int shift = 0; shift < 24; shift += 8) {
            double behind = (added ? 1 : 1 - alpha) * channel(ground, shift);
            double exact = Math.min(1, alpha * channel(color, shift) * channel(tint, shift) + behind);
            error = Math.max(error, Math.abs(exact - channel(actual, shift)));
        }
        return 255 * error;
    }

    private static double channel(int pixel, int shift) {
        return ((pixel >>> shift) & 255) / 255.0;
    }
}
