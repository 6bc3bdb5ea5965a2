package arcade.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something to draw: a {@link Rect}, {@link Circle}, {@link Line}, {@link Polygon}, {@link Text}, {@link Sprite}, {@link
 * TileMap}, {@link Bitmap} or {@link Group}. Parts off the screen are clipped. Drawables with the same values are equal.
 */
public abstract class Drawable {
    final @Nullable Glyph glyph;

    Drawable(@Nullable Glyph glyph) {
        this.glyph = glyph;
    }

    /** Returns the fallback for small terminals. Without one, the terminal derives it from the pixels. */
    public final Optional<Glyph> glyph() {
        return Optional.ofNullable(glyph);
    }

    /** Says whether it is marked as a flash, by {@link Rect#asFlash} or {@link Group#asFlash}. */
    public boolean isFlash() {
        return false;
    }

    /** Sets what a small terminal shows instead. */
    public abstract Drawable withGlyph(Glyph glyph);
}
