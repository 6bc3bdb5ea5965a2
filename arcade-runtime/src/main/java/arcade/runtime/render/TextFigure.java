package arcade.runtime.render;

import arcade.api.Align;
import arcade.api.Pixels;
import arcade.api.Text;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Letter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Text, laid out as characters of a built-in font and letters of a TrueType one. */
final class TextFigure extends Figure {
    private final Text text;
    private final Font builtIn;
    private final int[] codePoints;

    /** The letter for each code point, where the text's own font has one. Empty for the built-in font. */
    private final @Nullable Letter[] letters;

    TextFigure(Text text, Assets assets) {
        this.text = text;
        builtIn = Font.of(text);
        String font = text.font().orElse(null);
        codePoints = Characters.of(text.text(), font == null);
        letters = new Letter[font == null ? 0 : codePoints.length];
        for (int i = 0; font != null && i < letters.length; i++) {
            letters[i] =
                    Character.isISOControl(codePoints[i]) ? null : assets.letter(font, text.fontSize(), codePoints[i]);
        }
        measure();
    }

    private void measure() {
        long scale = text.scale();
        long y = text.y();
        for (int start = 0, end; start <= codePoints.length; start = end + 1, y += text.fontSize() * scale) {
            end = lineEnd(start);
            long lineLeft = lineLeft(start, end);
            long pen = lineLeft;
            for (int i = start; i < end; i++) {
                Letter letter = letter(i);
                long next = pen + advance(i) * scale;
                if (letter != null) {
                    long x = pen + letter.left() * scale;
                    long above = y + letter.top() * scale;
                    include(
                            x,
                            above,
                            x + letter.pixels().width() * scale,
                            above + letter.pixels().height() * scale);
                } else if (text.fontSize() < builtIn.height) {
                    include(pen, y + drop(), next, y + drop() + builtIn.height * scale);
                }
                pen = next;
            }
            include(lineLeft, y, pen, y + text.fontSize() * scale);
        }
    }

    private int lineEnd(int start) {
        int end = start;
        while (end < codePoints.length && codePoints[end] != '\n') {
            end++;
        }
        return end;
    }

    private long lineLeft(int start, int end) {
        if (text.align() == Align.LEFT) {
            return text.x();
        }
        long width = 0;
        for (int i = start; i < end; i++) {
            width += (long) advance(i) * text.scale();
        }
        return text.x() - (text.align() == Align.CENTER ? width / 2 : width);
    }

    private @Nullable Letter letter(int index) {
        return index < letters.length ? letters[index] : null;
    }

    private int advance(int index) {
        Letter letter = letter(index);
        return letter == null ? builtIn.width * Text.cells(codePoints[index]) : letter.advance();
    }

    /** Returns how far below the top of a line a built-in character starts, to be in its middle. */
    private int drop() {
        return (text.fontSize() - builtIn.height) / 2 * text.scale();
    }

    @Override
    void paint(Canvas canvas, long x, long y) {
        int color = Argb.premultiply(text.color().argb());
        long scale = text.scale();
        long lineTop = y + text.y();
        for (int start = 0, end; start < codePoints.length; start = end + 1, lineTop += text.fontSize() * scale) {
            end = lineEnd(start);
            long cellTop = lineTop + drop();
            boolean cellsShow = cellTop < canvas.bottom && cellTop + builtIn.height * scale > canvas.top;
            if (!cellsShow && letters.length == 0) {
                continue;
            }
            long pen = x + lineLeft(start, end);
            for (int i = start; i < end; i++) {
                Letter letter = letter(i);
                long next = pen + advance(i) * scale;
                if (letter != null) {
                    paintLetter(
                            canvas,
                            letter.pixels(),
                            pen + letter.left() * scale,
                            lineTop + letter.top() * scale,
                            color);
                } else if (cellsShow && next > pen && next > canvas.left && pen < canvas.right) {
                    paintBits(canvas, builtIn.rows(codePoints[i]), (int) pen, (int) cellTop, color);
                }
                pen = next;
            }
        }
    }

    private void paintBits(Canvas canvas, char[] rows, int x, int y, int color) {
        int scale = text.scale();
        if (scale == 1 && Argb.isOpaque(color)) {
            int visible = (-1 << Math.max(0, canvas.left - x)) & ~(-1 << Math.min(Character.SIZE, canvas.right - x));
            int end = canvas.clipY((long) y + rows.length);
            for (int row = canvas.clipY(y); row < end; row++) {
                for (int bits = rows[row - y] & visible; bits != 0; bits &= bits - 1) {
                    canvas.pixels[row * canvas.width + x + Integer.numberOfTrailingZeros(bits)] = color;
                }
            }
            return;
        }
        for (int row = Math.max(0, (canvas.top - y) / scale);
                row < rows.length && y + row * scale < canvas.bottom;
                row++) {
            long above = y + (long) row * scale;
            for (int bits = rows[row]; bits != 0; ) {
                int from = Integer.numberOfTrailingZeros(bits);
                int to = Integer.numberOfTrailingZeros(bits + (1 << from));
                canvas.fill(x + (long) from * scale, above, x + (long) to * scale, above + scale, color);
                bits &= -1 << to;
            }
        }
    }

    private void paintLetter(Canvas canvas, Pixels letter, long x, long y, int color) {
        int scale = text.scale();
        int from = canvas.clipX(x);
        int to = canvas.clipX(x + (long) letter.width() * scale);
        int end = from < to ? canvas.clipY(y + (long) letter.height() * scale) : 0;
        for (int row = canvas.clipY(y); row < end; row++) {
            int source = (int) (row - y) / scale * letter.width();
            for (int column = from; column < to; column++) {
                int coverage = letter.argb()[source + (int) (column - x) / scale] >>> 24;
                if (coverage != 0) {
                    int i = row * canvas.width + column;
                    canvas.pixels[i] = Argb.over(Argb.fade(color, coverage), canvas.pixels[i]);
                }
            }
        }
    }

    @Override
    long overhead(int rows) {
        return codePoints.length;
    }

    @Override
    boolean continues(Figure old) {
        return old instanceof TextFigure that && text.equals(that.text) && Arrays.equals(letters, that.letters);
    }
}
