package arcade.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A rectangle. */
public final class Rect extends Drawable {
    private final int x;
    private final int y;
    private final int width;
    private final int height;
    private final Color color;
    private final int outline;
    private final boolean flash;

    private Rect(int x, int y, int width, int height, Color color, int outline, boolean flash, @Nullable Glyph glyph) {
        super(glyph);
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        this.color = Objects.requireNonNull(color, "color");
        this.outline = outline;
        this.flash = flash;
    }

    /** Returns a filled rectangle. A negative size counts as 0. */
    public static Rect of(int x, int y, int width, int height, Color color) {
        return new Rect(x, y, Math.max(0, width), Math.max(0, height), color, 0, false, null);
    }

    /** Returns only the edge, this many pixels thick on the inside. 0 fills the shape. */
    public Rect withOutline(int thickness) {
        return new Rect(
                x, y, width, height, color, Require.within("An outline", thickness, 0, Pixels.MAX_SIDE), flash, glyph);
    }

    /** Marks it as a flash, as {@link Group#asFlash} does. */
    public Rect asFlash() {
        return new Rect(x, y, width, height, color, outline, true, glyph);
    }

    @Override
    public Rect withGlyph(Glyph glyph) {
        return new Rect(x, y, width, height, color, outline, flash, glyph);
    }

    @Override
    public boolean isFlash() {
        return flash;
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Color color() {
        return color;
    }

    /** Returns the thickness of the edge, or 0 if the shape is filled. */
    public int outline() {
        return outline;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rect that
                && x == that.x
                && y == that.y
                && width == that.width
                && height == that.height
                && color.equals(that.color)
                && outline == that.outline
                && flash == that.flash
                && Objects.equals(glyph, that.glyph);
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, y, width, height, color, outline, glyph);
    }

    @Override
    public String toString() {
        return "Rect " + width + "x" + height + " at " + x + "," + y + " " + color;
    }
}
