package arcade.runtime.render;

import arcade.api.Bitmap;
import java.nio.IntBuffer;

/** A game's own pixels. Opaque rows are copied, and others blended. */
final class BitmapFigure extends Figure {
    private final Bitmap pixels;

    BitmapFigure(Bitmap pixels) {
        this.pixels = pixels;
        long scale = pixels.scale();
        set(pixels.x(), pixels.y(), pixels.x() + scale * pixels.width(), pixels.y() + scale * pixels.height());
    }

    @Override
    void paint(Canvas canvas, long x, long y) {
        int from = canvas.clipX(x + left);
        int count = canvas.clipX(x + right) - from;
        int scale = pixels.scale();
        int hidden = (int) (from - x - left);
        int columns = (hidden + count - 1) / scale - hidden / scale + 1;
        IntBuffer source = pixels.argb();
        int[] row = canvas.scratch(count + columns);
        int loaded = -1;
        boolean opaque = false;
        for (int line = canvas.clipY(y + top), end = canvas.clipY(y + bottom); line < end && count > 0; line++) {
            int sourceRow = (int) (line - y - top) / scale;
            if (sourceRow != loaded) {
                loaded = sourceRow;
                source.position(sourceRow * pixels.width() + hidden / scale);
                source.get(row, scale == 1 ? 0 : count, columns);
                if (scale > 1) {
                    stretch(row, count, scale, hidden % scale);
                }
                opaque = isOpaque(row, count);
            }
            if (opaque) {
                System.arraycopy(row, 0, canvas.pixels, line * canvas.width + from, count);
            } else {
                blend(row, count, canvas.pixels, line * canvas.width + from);
            }
        }
    }

    /** Fills the start of a row with repeats of the pixels that follow it, of which the first is partly hidden. */
    private static void stretch(int[] row, int count, int scale, int hidden) {
        for (int i = 0, source = count, repeats = hidden; i < count; i++) {
            row[i] = row[source];
            if (++repeats == scale) {
                repeats = 0;
                source++;
            }
        }
    }

    private static boolean isOpaque(int[] row, int count) {
        int all = Argb.WHITE;
        for (int i = 0; i < count; i++) {
            all &= row[i];
        }
        return Argb.isOpaque(all);
    }

    private static void blend(int[] row, int count, int[] target, int start) {
        for (int i = 0; i < count; i++) {
            target[start + i] = Argb.over(Argb.premultiply(row[i]), target[start + i]);
        }
    }

    @Override
    long overhead(int rows) {
        return rows;
    }

    @Override
    boolean continues(Figure old) {
        return old instanceof BitmapFigure that && pixels.equals(that.pixels);
    }
}
