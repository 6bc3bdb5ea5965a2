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

    /** The height of a line in the {@linkplain #withSmallFont small font}, whose characters are half as wide. */
    public static final int SMALL_CELL_HEIGHT = 8;

    private static final int MAX_LENGTH = 65_536;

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
        return new Text(Require.text("A text", text, MAX_LENGTH), x, y, color, Align.LEFT, 1, null, CELL_HEIGHT, null);
    }

    /** Says whether a character takes two cells in the built-in font and in a terminal, as most emoji and CJK do. */
    public static boolean isWide(int codePoint) {
        return CharacterWidths.isWide(codePoint);
    }

    /** Returns the cells that a character takes in a built-in font: 2 if it is wide, 0 for an accent or a control. */
    public static int cells(int codePoint) {
        return CharacterWidths.cells(codePoint);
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

    /** Uses the small built-in font, whose cells are 4×8 pixels: 80×24 of them on a screen of 320×192. */
    public Text withSmallFont() {
        return new Text(text, x, y, color, align, scale, null, SMALL_CELL_HEIGHT, glyph);
    }

    /** Uses a TrueType font from the JAR, with lines of this height in pixels. */
    public Text withFont(String path, int size) {
        return new Text(text, x, y, color, align, scale, Require.path(path), Resource.fontSize(size), glyph);
    }

    /**
     * Breaks the lines so that none is wider than this many pixels: at spaces, beside wide characters, and within a
     * word that fits on no line. Set the font and the scale first.
     *
     * @throws IllegalStateException if the font is a TrueType one, which takes {@link #withWrap(int, GameContext)}
     */
    public Text withWrap(int width) {
        requireBuiltIn("withWrap(width, context)");
        return withText(LineBreaker.wrap(text, width, this::advance));
    }

    /** Does what {@link #withWrap(int)} does, in any font. */
    public Text withWrap(int width, GameContext context) {
        return withText(LineBreaker.wrap(text, width, c -> context.width(withText(Character.toString(c)))));
    }

    private Text withText(String changed) {
        return new Text(Require.text("A text", changed, MAX_LENGTH), x, y, color, align, scale, font, fontSize, glyph);
    }

    /**
     * Returns the width of the longest line, in pixels.
     *
     * @throws IllegalStateException if the font is a TrueType one, which takes {@link GameContext#width}
     */
    public int width() {
        requireBuiltIn("context.width(text)");
        int widest = 0;
        for (int i = 0, line = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            line = c == '\n' ? 0 : line + advance(c);
            widest = Math.max(widest, line);
        }
        return widest;
    }

    /** Returns the height of all its lines in pixels, in any font. */
    public int height() {
        long lines = 1;
        for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
            lines++;
        }
        return (int) Math.min(Integer.MAX_VALUE, lines * fontSize * scale);
    }

    private int advance(int codePoint) {
        return cells(codePoint) * (fontSize / 2) * scale;
    }

    private void requireBuiltIn(String instead) {
        if (font != null) {
            throw new IllegalStateException("Only the game's context can measure " + font + ": use " + instead);
        }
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

    /** Returns the path of the font, unless it is a built-in one. */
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
