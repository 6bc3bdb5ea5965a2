package arcade.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a small terminal shows instead of a drawable's pixels: characters, centred on it. At 80×24 a tile of 16×16 is
 * two characters. Spaces let what is behind show through, unless there is a background.
 */
public final class Glyph {
    /** Shows nothing: for shadows, glows and other decoration that would only clutter a small terminal. */
    public static final Glyph NONE = of("", Color.TRANSPARENT);

    private final String text;
    private final Color color;
    private final Color background;

    private Glyph(String text, Color color, Color background) {
        this.text = Objects.requireNonNull(text, "text");
        this.color = Objects.requireNonNull(color, "color");
        this.background = Objects.requireNonNull(background, "background");
    }

    /** Returns up to 4,096 characters on what is behind them. A newline starts another row. */
    public static Glyph of(String text, Color color) {
        return new Glyph(Require.text("A glyph", text, 4096), color, Color.TRANSPARENT);
    }

    /** Fills the cells behind the characters. */
    public Glyph withBackground(Color background) {
        return new Glyph(text, color, background);
    }

    public String text() {
        return text;
    }

    public Color color() {
        return color;
    }

    public Color background() {
        return background;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Glyph that
                && text.equals(that.text)
                && color.equals(that.color)
                && background.equals(that.background);
    }

    @Override
    public int hashCode() {
        return Objects.hash(text, color, background);
    }

    @Override
    public String toString() {
        return "Glyph \"" + text + "\" " + color;
    }
}
