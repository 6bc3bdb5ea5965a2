package arcade.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A circle, placed by the top-left corner of the square around it. */
public final class Circle extends Drawable {
    private final int x;
    private final int y;
    private final int diameter;
    private final Color color;
    private final int outline;

    private Circle(int x, int y, int diameter, Color color, int outline, @Nullable Glyph glyph) {
        super(glyph);
        this.x = x;
        this.y = y;
        this.diameter = diameter;
        this.color = Objects.requireNonNull(color, "color");
        this.outline = outline;
    }

    /** Returns a filled circle. A negative diameter counts as 0. */
    public static Circle of(int x, int y, int diameter, Color color) {
        return new Circle(x, y, Math.max(0, diameter), color, 0, null);
    }

    /** Returns a filled circle around a centre. */
    public static Circle around(int centerX, int centerY, int radius, Color color) {
        return of(centerX - radius, centerY - radius, 2 * radius, color);
    }

    /** Returns only the edge, this many pixels thick on the inside. 0 fills the shape. */
    public Circle withOutline(int thickness) {
        return new Circle(x, y, diameter, color, Require.within("An outline", thickness, 0, Pixels.MAX_SIDE), glyph);
    }

    @Override
    public Circle withGlyph(Glyph glyph) {
        return new Circle(x, y, diameter, color, outline, glyph);
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    public int diameter() {
        return diameter;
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
        return other instanceof Circle that
                && x == that.x
                && y == that.y
                && diameter == that.diameter
                && color.equals(that.color)
                && outline == that.outline
                && Objects.equals(glyph, that.glyph);
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, y, diameter, color, outline, glyph);
    }

    @Override
    public String toString() {
        return "Circle " + diameter + " at " + x + "," + y + " " + color;
    }
}
