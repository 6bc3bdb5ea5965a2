package arcade.runtime.render;

import arcade.api.Area;
import arcade.api.Sprite;
import org.jspecify.annotations.Nullable;

/**
 * A sprite wherever it is: a frame of a picture, flipped, scaled, rotated and tinted. It is sampled from the picture
 * until that has cost more than making a {@link SpriteBitmap} would, and copied from that afterwards, with the same result.
 */
final class SpriteVariant extends Figure {
    /** The fraction bits of a position in the frame. More would overflow at the extremes of scale. */
    private static final int FRACTION = 24;

    /** Settles a pixel centre that falls exactly between two of the picture's, whichever way the steps were rounded. */
    private static final long NUDGE = 1 << (FRACTION - 14);

    /** Making a bitmap costs as much as sampling its pixels, or tinting another's, about this many times. */
    private static final int SAMPLES_PER_BITMAP = 4;

    private static final int TINTS_PER_BITMAP = 64;

    final Sheet sheet;

    private final Sprite sprite;
    private final int frame;
    private final Area area;

    private final long u0;
    private final long v0;
    private final long uPerX;
    private final long vPerX;
    private final long uPerY;
    private final long vPerY;
    private final int tint;

    /** The same variant without the tint, whose bitmap serves every tint. */
    private final SpriteVariant plain;

    /** About how many pixels have been painted without a bitmap of its own. */
    private long uncachedPixels;

    /** The cached pixels of an additive variant. They are not its {@link #bitmap}, because they hide nothing. */
    private @Nullable SpriteBitmap additiveBitmap;

    SpriteVariant(Sprite sprite, Sheet sheet, int frame, @Nullable SpriteVariant plain) {
        this.plain = plain == null ? this : plain;
        this.tint = Argb.premultiply(sprite.tint().argb());
        this.sprite = sprite;
        this.sheet = sheet;
        this.frame = frame;
        area = sheet.picture.areaOf(sprite);
        long width = scaled(area.width(), sprite.scaleX());
        long height = scaled(area.height(), sprite.scaleY());
        double sin = sine(sprite.rotation());
        double cos = sine(sprite.rotation() + 90);
        // The point of the flipped and scaled frame that it turns about, and how far from the origin that point stays.
        double pivotX = sprite.hasPivot() ? pivot(sprite.pivotX(), sprite.flipX(), area.width(), width) : width / 2.0;
        double pivotY =
                sprite.hasPivot() ? pivot(sprite.pivotY(), sprite.flipY(), area.height(), height) : height / 2.0;
        double fixedX = sprite.hasPivot() ? 0 : pivotX;
        double fixedY = sprite.hasPivot() ? 0 : pivotY;
        if (width > 0 && height > 0) {
            double across = width * Math.abs(cos) + height * Math.abs(sin);
            double down = width * Math.abs(sin) + height * Math.abs(cos);
            double centreX = fixedX + (width / 2.0 - pivotX) * cos - (height / 2.0 - pivotY) * sin;
            double centreY = fixedY + (width / 2.0 - pivotX) * sin + (height / 2.0 - pivotY) * cos;
            // The pixels whose centres lie within the rotated frame's box.
            set(
                    (long) Math.ceil(centreX - across / 2 - 0.5),
                    (long) Math.ceil(centreY - down / 2 - 0.5),
                    (long) Math.floor(centreX + across / 2 + 0.5),
                    (long) Math.floor(centreY + down / 2 + 0.5));
        }
        double one = 1 << FRACTION;
        double u = one * area.width() / Math.max(1, width);
        double v = one * area.height() / Math.max(1, height);
        double x = 0.5 - fixedX;
        double y = 0.5 - fixedY;
        u0 = Math.round((x * cos + y * sin + pivotX) * u) + NUDGE;
        v0 = Math.round((y * cos - x * sin + pivotY) * v) + NUDGE;
        uPerX = Math.round(cos * u);
        uPerY = Math.round(sin * u);
        vPerX = Math.round(-sin * v);
        vPerY = Math.round(cos * v);
    }

    /** Returns a pivot's distance from the edge of the flipped and scaled frame, in whole pixels of the screen. */
    static long pivot(int pivot, boolean flipped, int side, long scaledSide) {
        long distance = (long) Math.floor((double) pivot * scaledSide / Math.max(1, side) + 0.5);
        return flipped ? scaledSide - distance : distance;
    }

    static long scaled(int side, double scale) {
        return (long) (side * scale + 0.5);
    }

    /** Is exact at quarter turns, so that those lose no pixel. */
    static double sine(double degrees) {
        int quarters = (int) (degrees / 90);
        if (quarters * 90.0 == degrees) {
            return quarters % 2 == 0 ? 0 : 2 - quarters % 4;
        }
        return StrictMath.sin(StrictMath.toRadians(degrees));
    }

    /** Says whether a sprite of the same picture, showing this frame, looks like this. */
    boolean fits(Sprite other, int otherFrame) {
        return frame == otherFrame
                && sprite.flipX() == other.flipX()
                && sprite.flipY() == other.flipY()
                && sprite.scaleX() == other.scaleX()
                && sprite.scaleY() == other.scaleY()
                && sprite.rotation() == other.rotation()
                && sprite.tint().argb() == other.tint().argb()
                && sprite.isAdditive() == other.isAdditive()
                && sprite.hasPivot() == other.hasPivot()
                && sprite.pivotX() == other.pivotX()
                && sprite.pivotY() == other.pivotY()
                && sprite.source().equals(other.source());
    }

    static int hash(Sprite sprite, int frame) {
        long hash = 4L * frame + (sprite.flipX() ? 1 : 0) + (sprite.flipY() ? 2 : 0);
        hash = hash * 8191 + sprite.tint().argb();
        hash = hash * 8191 + (long) (1024 * (sprite.scaleX() + 61 * sprite.scaleY() + 4099 * sprite.rotation()));
        hash = (hash * 8191 + sprite.pivotX()) * 8191 + sprite.pivotY();
        Area source = sprite.source().orElse(null);
        if (source != null) {
            hash = (((hash * 8191 + source.x()) * 8191 + source.y()) * 8191 + source.width()) * 8191 + source.height();
        }
        return (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32);
    }

    @Override
    void paint(Canvas canvas, long x, long y) {
        int fromX = canvas.clipX(x + left);
        int toX = canvas.clipX(x + right);
        int fromY = canvas.clipY(y + top);
        int toY = canvas.clipY(y + bottom);
        if (fromX == toX || fromY == toY) {
            return;
        }
        if (sprite.isAdditive()) {
            add(canvas, x, y, fromX, fromY, toX, toY);
            return;
        }
        SpriteBitmap own = bitmap;
        if (own != null) {
            own.paint(canvas, (int) (x + left), (int) (y + top), fromX, fromY, toX, toY);
            return;
        }
        long pixels = (long) (toX - fromX) * (toY - fromY);
        SpriteBitmap untinted = plain.bitmap;
        if (untinted != null) {
            untinted.paintTinted(canvas, (int) (x + left), (int) (y + top), fromX, fromY, toX, toY, tint);
            countUncached(pixels, TINTS_PER_BITMAP);
        } else {
            sample(canvas, x, y, fromX, fromY, toX, toY);
            plain.countUncached(pixels, SAMPLES_PER_BITMAP);
        }
    }

    private void add(Canvas canvas, long x, long y, int fromX, int fromY, int toX, int toY) {
        SpriteBitmap untinted = plain.additiveBitmap;
        if (untinted != null) {
            untinted.add(canvas, (int) (x + left), (int) (y + top), fromX, fromY, toX, toY, tint);
        } else {
            sample(canvas, x, y, fromX, fromY, toX, toY);
            plain.countUncached((long) (toX - fromX) * (toY - fromY), SAMPLES_PER_BITMAP);
        }
    }

    private void countUncached(long pixels, int timesArea) {
        uncachedPixels += pixels;
        if (uncachedPixels > timesArea * (right - left) * (bottom - top)) {
            makeBitmap(right - left, bottom - top);
        }
    }

    /** Threads that paint strips may read the bitmap at any time: it is immutable, and changes no pixel. */
    private synchronized void makeBitmap(long width, long height) {
        if (bitmap == null && additiveBitmap == null && sheet.reserve(SpriteBitmap.bytes(width, height))) {
            Canvas canvas = new Canvas((int) width, (int) height);
            sample(canvas, -left, -top, 0, 0, canvas.width, canvas.height);
            SpriteBitmap made = new SpriteBitmap(canvas.pixels, canvas.width, canvas.height);
            if (sprite.isAdditive()) {
                additiveBitmap = made;
            } else {
                bitmap = made;
            }
        }
    }

    /** Paints, with the origin at x and y, the part between the given edges. */
    private void sample(Canvas canvas, long x, long y, int fromX, int fromY, int toX, int toY) {
        int[] source = sheet.picture.pixels().argb();
        int stride = sheet.picture.pixels().width();
        int width = area.width();
        int height = area.height();
        int corner =
                (area.y() + (sprite.flipY() ? height - 1 : 0)) * stride + area.x() + (sprite.flipX() ? width - 1 : 0);
        boolean additive = sprite.isAdditive();
        int stepX = sprite.flipX() ? -1 : 1;
        int stepY = sprite.flipY() ? -stride : stride;
        int[] target = canvas.pixels;
        for (int line = fromY; line < toY; line++) {
            long u = u0 + (fromX - x) * uPerX + (line - y) * uPerY;
            long v = v0 + (fromX - x) * vPerX + (line - y) * vPerY;
            int end = line * canvas.width + toX;
            for (int i = line * canvas.width + fromX; i < end; i++, u += uPerX, v += vPerX) {
                long column = u >> FRACTION;
                long row = v >> FRACTION;
                if ((column | row | (width - 1 - column) | (height - 1 - row)) >= 0) {
                    int pixel = source[corner + (int) row * stepY + (int) column * stepX];
                    if (additive) {
                        target[i] = Argb.add(Argb.multiply(Argb.premultiply(pixel), tint), target[i]);
                    } else {
                        put(pixel, tint, target, i);
                    }
                }
            }
        }
    }

    private static void put(int pixel, int tint, int[] target, int index) {
        if (Argb.isOpaque(pixel & tint)) {
            target[index] = tint == Argb.WHITE ? pixel : Argb.multiply(pixel, tint);
        } else if (pixel >>> 24 != 0) {
            int shown = Argb.premultiply(pixel);
            target[index] = Argb.over(tint == Argb.WHITE ? shown : Argb.multiply(shown, tint), target[index]);
        }
    }

    @Override
    boolean isSolid() {
        return bitmap != null && bitmap.isSolid();
    }

    @Override
    boolean continues(Figure old) {
        return equals(old);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof SpriteVariant that
                        && sheet.shows(that.sheet.picture)
                        && fits(that.sprite, that.frame));
    }

    @Override
    public int hashCode() {
        return hash(sprite, frame) + sheet.hash;
    }
}
