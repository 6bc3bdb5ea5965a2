package arcade.api;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Drawables that are moved and clipped together: a camera, a panel, a figure made of parts. */
public final class Group extends Drawable {
    private final List<Drawable> children;
    private final int x;
    private final int y;
    private final int shakeX;
    private final int shakeY;
    private final @Nullable Area clip;
    private final boolean flash;

    private Group(
            List<Drawable> children,
            int x,
            int y,
            int shakeX,
            int shakeY,
            @Nullable Area clip,
            boolean flash,
            @Nullable Glyph glyph) {
        super(glyph);
        this.children = Objects.requireNonNull(children, "children");
        this.x = x;
        this.y = y;
        this.shakeX = shakeX;
        this.shakeY = shakeY;
        this.clip = clip;
        this.flash = flash;
    }

    /** Returns a group of the children, back to front. */
    public static Group of(List<? extends Drawable> children) {
        return new Group(List.copyOf(children), 0, 0, 0, 0, null, false, null);
    }

    /** Returns a group of the children, back to front. */
    public static Group of(Drawable... children) {
        return of(List.of(children));
    }

    /** Returns the same group around other children. */
    public Group withChildren(List<? extends Drawable> children) {
        return new Group(List.copyOf(children), x, y, shakeX, shakeY, clip, flash, glyph);
    }

    /** Moves the children. For a camera, pass the negative of its position. */
    public Group withOffset(int x, int y) {
        return new Group(children, x, y, shakeX, shakeY, clip, flash, glyph);
    }

    /**
     * Moves the children further, as a shake of the screen. A viewer who has turned shakes off sees them unmoved. In
     * the run's hash it is just part of the offset.
     */
    public Group withShake(int shakeX, int shakeY) {
        return new Group(children, x, y, shakeX, shakeY, clip, flash, glyph);
    }

    /**
     * Marks it as a flash, which a viewer who has turned flashes off does not see, so the game must be playable without
     * it. The mark is no part of the run's hash.
     */
    public Group asFlash() {
        return new Group(children, x, y, shakeX, shakeY, clip, true, glyph);
    }

    /** Hides all outside an area. The offset does not move that area. */
    public Group withClip(Area clip) {
        return new Group(children, x, y, shakeX, shakeY, clip, flash, glyph);
    }

    @Override
    public Group withGlyph(Glyph glyph) {
        return new Group(children, x, y, shakeX, shakeY, clip, flash, glyph);
    }

    public List<Drawable> children() {
        return children;
    }

    /** Returns how far the children are moved to the right, shake included. */
    public int x() {
        return x + shakeX;
    }

    /** Returns how far the children are moved down, shake included. */
    public int y() {
        return y + shakeY;
    }

    /** Returns the part of {@link #x} that is a shake. */
    public int shakeX() {
        return shakeX;
    }

    /** Returns the part of {@link #y} that is a shake. */
    public int shakeY() {
        return shakeY;
    }

    @Override
    public boolean isFlash() {
        return flash;
    }

    public Optional<Area> clip() {
        return Optional.ofNullable(clip);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Group that
                && children.equals(that.children)
                && x == that.x
                && y == that.y
                && shakeX == that.shakeX
                && shakeY == that.shakeY
                && flash == that.flash
                && Objects.equals(clip, that.clip)
                && Objects.equals(glyph, that.glyph);
    }

    @Override
    public int hashCode() {
        return Objects.hash(children, x, y, clip, glyph);
    }

    @Override
    public String toString() {
        return "Group at " + x() + "," + y() + " " + children;
    }
}
