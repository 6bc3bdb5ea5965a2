package arcade.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A straight line that includes both its ends. */
public final class Line extends Drawable {
    private final int x1;
    private final int y1;
    private final int x2;
    private final int y2;
    private final Color color;
    private final int thickness;

    private Line(int x1, int y1, int x2, int y2, Color color, int thickness, @Nullable Glyph glyph) {
        super(glyph);
        this.x1 = x1;
        this.y1 = y1;
        this.x2 = x2;
        this.y2 = y2;
        this.color = Objects.requireNonNull(color, "color");
        this.thickness = thickness;
    }

    /** Returns a line one pixel thick. */
    public static Line of(int x1, int y1, int x2, int y2, Color color) {
        return new Line(x1, y1, x2, y2, color, 1, null);
    }

    /** Returns the line with another thickness, spread evenly to both sides. */
    public Line withThickness(int thickness) {
        return new Line(
                x1, y1, x2, y2, color, Require.within("A line's thickness", thickness, 1, Pixels.MAX_SIDE), glyph);
    }

    @Override
    public Line withGlyph(Glyph glyph) {
        return new Line(x1, y1, x2, y2, color, thickness, glyph);
    }

    public int x1() {
        return x1;
    }

    public int y1() {
        return y1;
    }

    public int x2() {
        return x2;
    }

    public int y2() {
        return y2;
    }

    public Color color() {
        return color;
    }

    public int thickness() {
        return thickness;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Line that
                && x1 == that.x1
                && y1 == that.y1
                && x2 == that.x2
                && y2 == that.y2
                && color.equals(that.color)
                && thickness == that.thickness
                && Objects.equals(glyph, that.glyph);
    }

    @Override
    public int hashCode() {
        return Objects.hash(x1, y1, x2, y2, color, thickness, glyph);
    }

    @Override
    public String toString() {
        return "Line " + x1 + "," + y1 + " to " + x2 + "," + y2 + " " + color;
    }
}
