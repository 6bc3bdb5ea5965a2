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
    private final @Nullable Area clip;

    private Group(List<Drawable> children, int x, int y, @Nullable Area clip, @Nullable Glyph glyph) {
        super(glyph);
        this.children = Objects.requireNonNull(children, "children");
        this.x = x;
        this.y = y;
        this.clip = clip;
    }

    /** Returns a group of the children, back to front. */
    public static Group of(List<? extends Drawable> children) {
        return new Group(List.copyOf(children), 0, 0, null, null);
    }

    /** Returns a group of the children, back to front. */
    public static Group of(Drawable... children) {
        return of(List.of(children));
    }

    /** Moves the children. For a camera, pass the negative of its position. */
    public Group withOffset(int x, int y) {
        return new Group(children, x, y, clip, glyph);
    }

    /** Hides all outside an area. The offset does not move that area. */
    public Group withClip(Area clip) {
        return new Group(children, x, y, clip, glyph);
    }

    @Override
    public Group withGlyph(Glyph glyph) {
        return new Group(children, x, y, clip, glyph);
    }

    public List<Drawable> children() {
        return children;
    }

    /** Returns how far the children are moved to the right. */
    public int x() {
        return x;
    }

    /** Returns how far the children are moved down. */
    public int y() {
        return y;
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
                && Objects.equals(clip, that.clip)
                && Objects.equals(glyph, that.glyph);
    }

    @Override
    public int hashCode() {
        return Objects.hash(children, x, y, clip, glyph);
    }

    @Override
    public String toString() {
        return "Group at " + x + "," + y + " " + children;
    }
}
