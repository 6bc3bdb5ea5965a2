package arcade.api;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A picture from a {@link Resource}. The frame is flipped, then scaled with its top-left corner at x and y, then
 * rotated about its centre, unless it has a {@linkplain #withPivot pivot}. Keep one as a constant and place copies with
 * {@link #at}.
 */
public final class Sprite extends Drawable {
    private final String path;
    private final int x;
    private final int y;

    // Set only on a fresh copy, before it is returned.
    private int frame;
    private boolean flipX;
    private boolean flipY;
    private double scaleX = 1;
    private double scaleY = 1;
    private double rotation;
    private Color tint = Color.WHITE;
    private @Nullable Area source;
    private boolean hasPivot;
    private short pivotX;
    private short pivotY;
    private boolean additive;

    private Sprite(String path, int x, int y) {
        super(null);
        this.path = path;
        this.x = x;
        this.y = y;
    }

    private Sprite(Sprite other, int x, int y, @Nullable Glyph glyph) {
        super(glyph);
        this.x = x;
        this.y = y;
        path = other.path;
        frame = other.frame;
        flipX = other.flipX;
        flipY = other.flipY;
        scaleX = other.scaleX;
        scaleY = other.scaleY;
        rotation = other.rotation;
        tint = other.tint;
        source = other.source;
        hasPivot = other.hasPivot;
        pivotX = other.pivotX;
        pivotY = other.pivotY;
        additive = other.additive;
    }

    /** Returns the picture as it is. */
    public static Sprite of(String path, int x, int y) {
        return new Sprite(Require.path(path), x, y);
    }

    /** Returns the same at another position. */
    public Sprite at(int x, int y) {
        return new Sprite(this, x, y, glyph);
    }

    private Sprite copy() {
        return new Sprite(this, x, y, glyph);
    }

    /** Shows one frame of a sheet, counted from 0 along the rows. The number wraps, so a counter animates it. */
    public Sprite withFrame(int frame) {
        Sprite copy = copy();
        copy.frame = frame;
        return copy;
    }

    /**
     * Shows this area of the whole picture in place of a frame, as for a packed atlas. An area that passes the
     * picture's right or bottom edge is cut there, and reported.
     */
    public Sprite withSource(Area source) {
        Require.within("A sprite's source x", source.x(), 0, Pixels.MAX_SIDE);
        Require.within("A sprite's source y", source.y(), 0, Pixels.MAX_SIDE);
        Sprite copy = copy();
        copy.source = source;
        return copy;
    }

    /**
     * Puts this point of the frame at x and y, and flips, scales and rotates about it. It is counted in the frame's own
     * pixels from its top-left corner, up to 4096 either way: 8, 16 is the middle of the bottom edge of a 16×16 frame.
     */
    public Sprite withPivot(int pivotX, int pivotY) {
        Sprite copy = copy();
        copy.hasPivot = true;
        copy.pivotX = (short) Require.within("A sprite's pivot", pivotX, -Pixels.MAX_SIDE, Pixels.MAX_SIDE);
        copy.pivotY = (short) Require.within("A sprite's pivot", pivotY, -Pixels.MAX_SIDE, Pixels.MAX_SIDE);
        return copy;
    }

    /** Mirrors left and right, top and bottom, or both. */
    public Sprite withFlip(boolean flipX, boolean flipY) {
        Sprite copy = copy();
        copy.flipX = flipX;
        copy.flipY = flipY;
        return copy;
    }

    /** Scales both ways alike. */
    public Sprite withScale(double scale) {
        return withScale(scale, scale);
    }

    /** Scales by factors from 0 to 4096, without smoothing. */
    public Sprite withScale(double scaleX, double scaleY) {
        Sprite copy = copy();
        copy.scaleX = Require.within("A sprite's scale", scaleX, 0, Pixels.MAX_SIDE);
        copy.scaleY = Require.within("A sprite's scale", scaleY, 0, Pixels.MAX_SIDE);
        return copy;
    }

    /** Turns the sprite clockwise about its pivot or, if it has none, its centre. */
    public Sprite withRotation(double degrees) {
        double turn = Require.within("A sprite's rotation", degrees, -Double.MAX_VALUE, Double.MAX_VALUE) % 360;
        Sprite copy = copy();
        copy.rotation = turn < 0 ? (turn + 360) % 360 : turn + 0.0;
        return copy;
    }

    /** Multiplies every pixel by a colour, alpha included. White changes nothing. */
    public Sprite withTint(Color tint) {
        Sprite copy = copy();
        copy.tint = Objects.requireNonNull(tint, "tint");
        return copy;
    }

    /** Adds each pixel's colour, times its alpha, to what is behind it, as for fire and light. Black adds nothing. */
    public Sprite withAdditiveBlending() {
        Sprite copy = copy();
        copy.additive = true;
        return copy;
    }

    @Override
    public Sprite withGlyph(Glyph glyph) {
        return new Sprite(this, x, y, glyph);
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

    /** Returns the area of the picture that is shown in place of a frame. */
    public Optional<Area> source() {
        return Optional.ofNullable(source);
    }

    public boolean hasPivot() {
        return hasPivot;
    }

    /** Returns the pivot's x, or 0 if there is none. */
    public int pivotX() {
        return pivotX;
    }

    /** Returns the pivot's y, or 0 if there is none. */
    public int pivotY() {
        return pivotY;
    }

    public boolean isAdditive() {
        return additive;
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
                && Objects.equals(source, that.source)
                && hasPivot == that.hasPivot
                && pivotX == that.pivotX
                && pivotY == that.pivotY
                && additive == that.additive
                && Objects.equals(glyph, that.glyph);
    }

    @Override
    public int hashCode() {
        return Objects.hash(path, x, y, frame, flipX, flipY, scaleX, scaleY, rotation, tint, source, glyph);
    }

    @Override
    public String toString() {
        return "Sprite " + path + "#" + frame + " at " + x + "," + y;
    }
}
