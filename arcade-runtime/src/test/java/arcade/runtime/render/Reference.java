package arcade.runtime.render;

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

    /** Returns the picture's pixel that a sprite shows at a point, or 0. */
    static int texel(Sprite sprite, Picture picture, int x, int y) {
        int frameWidth = picture.frameWidth();
        int frameHeight = picture.frameHeight();
        double width = Math.floor(frameWidth * sprite.scaleX() + 0.5);
        double height = Math.floor(frameHeight * sprite.scaleY() + 0.5);
        double dx = x + 0.5 - sprite.x() - width / 2;
        double dy = y + 0.5 - sprite.y() - height / 2;
        double cos = Math.cos(Math.toRadians(sprite.rotation()));
        double sin = Math.sin(Math.toRadians(sprite.rotation()));
        double u = ((dx * cos + dy * sin) / width + 0.5) * frameWidth + 0x1p-14;
        double v = ((dy * cos - dx * sin) / height + 0.5) * frameHeight + 0x1p-14;
        if (!(u >= 0 && u < frameWidth && v >= 0 && v < frameHeight)) {
            return 0;
        }
        int columns = picture.pixels().width() / frameWidth;
        int frame = Math.floorMod(sprite.frame(), columns * (picture.pixels().height() / frameHeight));
        return picture.pixels()
                .argb(
                        frame % columns * frameWidth + (sprite.flipX() ? frameWidth - 1 - (int) u : (int) u),
                        frame / columns * frameHeight + (sprite.flipY() ? frameHeight - 1 - (int) v : (int) v));
    }

    /** Returns by how many levels a pixel is off from a tinted colour laid on a ground. */
    static double error(int actual, int color, int tint, int ground) {
        double alpha = channel(color, 24) * channel(tint, 24);
        double error = 1 - channel(actual, 24);
        for (int shift = 0; shift < 24; shift += 8) {
            double exact = alpha * channel(color, shift) * channel(tint, shift) + (1 - alpha) * channel(ground, shift);
            error = Math.max(error, Math.abs(exact - channel(actual, shift)));
        }
        return 255 * error;
    }

    private static double channel(int pixel, int shift) {
        return ((pixel >>> shift) & 255) / 255.0;
    }
}
