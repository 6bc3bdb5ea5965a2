package arcade.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A picture from a {@link Resource}. The frame is flipped, then scaled with its top-left corner at x and y, then
 * rotated about its centre. Keep one as a constant and place copies with {@link #at}.
 */
public final class Sprite extends Drawable {
    private final String path;
    private final int x;
    private final int y;
    private final int frame;
    private final boolean flipX;
    private final boolean flipY;
    private final double scaleX;
    private final double scaleY;
    private final double rotation;
    private final Color tint;

    private Sprite(
            String path,
            int x,
            int y,
            int frame,
            boolean flipX,
            boolean flipY,
            double scaleX,
            double scaleY,
            double rotation,
            Color tint,
            @Nullable Glyph glyph) {
        super(glyph);
        this.path = Objects.requireNonNull(path, "path");
        this.x = x;
        this.y = y;
        this.frame = frame;
        this.flipX = flipX;
        this.flipY = flipY;
        this.scaleX = scaleX;
        this.scaleY = scaleY;
        this.rotation = rotation;
        this.tint = Objects.requireNonNull(tint, "tint");
    }

    /** Returns the picture as it is. */
    public static Sprite of(String path, int x, int y) {
        return new Sprite(Require.path(path), x, y, 0, false, false, 1, 1, 0, Color.WHITE, null);
    }

    /** Returns the same at another position. */
    public Sprite at(int x, int y) {
        return new Sprite(path, x, y, frame, flipX, flipY, scaleX, scaleY, rotation, tint, glyph);
    }

    /** Shows one frame of a sheet, counted from 0 along the rows. The number wraps, so a counter animates it. */
    public Sprite withFrame(int frame) {
        return new Sprite(path, x, y, frame, flipX, flipY, scaleX, scaleY, rotation, tint, glyph);
    }

    /** Mirrors left and right, top and bottom, or both. */
    public Sprite withFlip(boolean flipX, boolean flipY) {
        return new Sprite(path, x, y, frame, flipX, flipY, scaleX, scaleY, rotation, tint, glyph);
    }

    /** Scales both ways alike. */
    public Sprite withScale(double scale) {
        return withScale(scale, scale);
    }

    /** Scales by factors from 0 to 4096, without smoothing. */
    public Sprite withScale(double scaleX, double scaleY) {
        return new Sprite(
                path,
                x,
                y,
                frame,
                flipX,
                flipY,
                Require.within("A sprite's scale", scaleX, 0, Pixels.MAX_SIDE),
                Require.within("A sprite's scale", scaleY, 0, Pixels.MAX_SIDE),
                rotation,
                tint,
                glyph);
    }

    /** Turns the sprite clockwise about its centre. */
    public Sprite withRotation(double degrees) {
        double turn = Require.within("A sprite's rotation", degrees, -Double.MAX_VALUE, Double.MAX_VALUE) % 360;
        return new Sprite(
                path,
                x,
                y,
                frame,
                flipX,
                flipY,
                scaleX,
                scaleY,
                turn < 0 ? (turn + 360) % 360 : turn + 0.0,
                tint,
                glyph);
    }

    /** Multiplies every pixel by a colour, alpha included. White changes nothing. */
    public Sprite withTint(Color tint) {
        return new Sprite(path, x, y, frame, flipX, flipY, scaleX, scaleY, rotation, tint, glyph);
    }

    @Override
    public Sprite withGlyph(Glyph glyph) {
        return new Sprite(path, x, y, frame, flipX, flipY, scaleX, scaleY, rotation, tint, glyph);
    }

    public String path() {
        return path;
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    public int frame() {
        return frame;
    }

    public boolean flipX() {
        return flipX;
    }

    public boolean flipY() {
        return flipY;
    }

    public double scaleX() {
        return scaleX;
    }

    public double scaleY() {
        return scaleY;
    }

    /** Returns the clockwise angle in degrees, from 0 up to 360. */
    public double rotation() {
        return rotation;
    }

    public Color tint() {
        return tint;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sprite that
                && path.equals(that.path)
                && x == that.x
                && y == that.y
                && frame == that.frame
                && flipX == that.flipX
                && flipY == that.flipY
                && scaleX == that.scaleX
                && scaleY == that.scaleY
                && rotation == that.rotation
                && tint.equals(that.tint)
                && Objects.equals(glyph, that.glyph);
    }

    @Override
    public int hashCode() {
        return Objects.hash(path, x, y, frame, flipX, flipY, scaleX, scaleY, rotation, tint, glyph);
    }

    @Override
    public String toString() {
        return "Sprite " + path + "#" + frame + " at " + x + "," + y;
    }
}
