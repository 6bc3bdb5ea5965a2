package arcade.api;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Text, which a terminal shows as real characters. In the built-in font each character fills a cell of 8×16 pixels,
 * so text at multiples of those falls exactly on the cells of an 80×24 terminal. A newline starts another line.
 */
public final class Text extends Drawable {
    /** The width of a character in the built-in font. */
    public static final int CELL_WIDTH = 8;

    /** The height of a line in the built-in font. */
    public static final int CELL_HEIGHT = 16;

    private final String text;
    private final int x;
    private final int y;
    private final Color color;
    private final Align align;
    private final int scale;
    private final @Nullable String font;
    private final int fontSize;

    private Text(
            String text,
            int x,
            int y,
            Color color,
            Align align,
            int scale,
            @Nullable String font,
            int fontSize,
            @Nullable Glyph glyph) {
        super(glyph);
        this.text = Objects.requireNonNull(text, "text");
        this.x = x;
        this.y = y;
        this.color = Objects.requireNonNull(color, "color");
        this.align = Objects.requireNonNull(align, "align");
        this.scale = scale;
        this.font = font;
        this.fontSize = fontSize;
    }

    /** Returns up to 65,536 characters of left-aligned text in the built-in font. */
    public static Text of(String text, int x, int y, Color color) {
        return new Text(Require.text("A text", text, 65_536), x, y, color, Align.LEFT, 1, null, CELL_HEIGHT, null);
    }

    /** Says whether a character takes two cells in the built-in font and in a terminal, as most emoji and CJK do. */
    public static boolean isWide(int codePoint) {
        return WideCharacters.contains(codePoint);
    }

    /** Says which point of each line is at x. */
    public Text withAlign(Align align) {
        return new Text(text, x, y, color, align, scale, font, fontSize, glyph);
    }

    /** Enlarges the text by a whole factor, from 1 to 64. */
    public Text withScale(int scale) {
        return new Text(
                text, x, y, color, align, Require.within("A text's scale", scale, 1, 64), font, fontSize, glyph);
    }

    /** Uses a TrueType font from the JAR, with lines of this height in pixels. */
    public Text withFont(String path, int size) {
        return new Text(text, x, y, color, align, scale, Require.path(path), Resource.fontSize(size), glyph);
    }

    @Override
    public Text withGlyph(Glyph glyph) {
        return new Text(text, x, y, color, align, scale, font, fontSize, glyph);
    }

    public String text() {
        return text;
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    public Color color() {
        return color;
    }

    public Align align() {
        return align;
    }

    public int scale() {
        return scale;
    }

    /** Returns the path of the font, unless it is the built-in one. */
    public Optional<String> font() {
        return Optional.ofNullable(font);
    }

    /** Returns the height of a line in pixels, before scaling. */
    public int fontSize() {
        return fontSize;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text that
                && text.equals(that.text)
                && x == that.x
                && y == that.y
                && color.equals(that.color)
                && align == that.align
                && scale == that.scale
                && Objects.equals(font, that.font)
                && fontSize == that.fontSize
                && Objects.equals(glyph, that.glyph);
    }

    @Override
    public int hashCode() {
        return Objects.hash(text, x, y, color, align, scale, font, fontSize, glyph);
    }

    @Override
    public String toString() {
        return "Text \"" + text + "\" at " + x + "," + y + " " + color;
    }
}
