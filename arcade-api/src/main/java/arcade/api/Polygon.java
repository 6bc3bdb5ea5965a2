package arcade.api;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A closed shape. Where its edges cross, the even-odd rule says what is inside. */
public final class Polygon extends Drawable {
    private final int[] points;
    private final Color color;
    private final int outline;

    private Polygon(int[] points, Color color, int outline, @Nullable Glyph glyph) {
        super(glyph);
        this.points = points;
        this.color = Objects.requireNonNull(color, "color");
        this.outline = outline;
    }

    /** Returns a filled polygon through the corners {@code x0, y0, x1, y1, …}: from 3 to 10,000 of them. */
    public static Polygon of(Color color, int... points) {
        if (points.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "A polygon needs an x and a y for each corner, not " + points.length + " numbers");
        }
        Require.within("A polygon's number of corners", points.length / 2, 3, 10_000);
        return new Polygon(points.clone(), color, 0, null);
    }

    /** Returns only the closed edge, drawn as lines of this thickness. 0 fills the shape. */
    public Polygon withOutline(int thickness) {
        return new Polygon(points, color, Require.within("An outline", thickness, 0, Pixels.MAX_SIDE), glyph);
    }

    /** Returns the number of corners. */
    public int corners() {
        return points.length / 2;
    }

    /** Returns the x of a corner, counted from 0. */
    public int x(int corner) {
        return points[2 * corner];
    }

    /** Returns the y of a corner, counted from 0. */
    public int y(int corner) {
        return points[2 * corner + 1];
    }

    @Override
    public Polygon withGlyph(Glyph glyph) {
        return new Polygon(points, color, outline, glyph);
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
        return other instanceof Polygon that
                && Arrays.equals(points, that.points)
                && color.equals(that.color)
                && outline == that.outline
                && Objects.equals(glyph, that.glyph);
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(points), color, outline, glyph);
    }

    @Override
    public String toString() {
        return "Polygon " + Arrays.toString(points) + " " + color;
    }
}
