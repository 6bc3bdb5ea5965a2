package arcade.runtime.render;

import arcade.api.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The built-in font. A character is 16 rows of bits, the lowest bit leftmost. Each is read from {@code font.txt}, or
 * made from rules, when it is first needed.
 */
final class Font {
    private static final int HEIGHT = Text.CELL_HEIGHT;

    /** The top row of a small letter without an ascender. */
    private static final int SMALL_TOP = 5;

    /** Pairs of a character and the one whose drawing it shares. */
    private static final String TWINS = "\u00A0 \t \u00AD-ĐÐ‐-‑-−-✔✓✘✗✕×⏎↵∙·";

    private static final String[] SHEET = readSheet();
    private static final char[] NARROW_BOX = box(Text.CELL_WIDTH);
    private static final char[] WIDE_BOX = box(2 * Text.CELL_WIDTH);

    /** What has been made so far. The font has nothing beyond the dingbats. */
    private static final AtomicReferenceArray<char @Nullable []> MADE = new AtomicReferenceArray<>(0x27C0);

    private Font() {}

    /** Returns a character's rows, or those of a box if the font lacks it. Callers must not change them. */
    static char[] rows(int codePoint) {
        if (codePoint >= MADE.length()) {
            return missing(codePoint);
        }
        char[] rows = MADE.get(codePoint);
        if (rows == null) {
            rows = make((char) codePoint);
            MADE.set(codePoint, rows);
        }
        return rows;
    }

    private static char[] missing(int codePoint) {
        return Characters.cells(codePoint) == 2 ? WIDE_BOX : NARROW_BOX;
    }

    private static char[] make(char c) {
        if (c == ' ' || (c >= '\u2000' && c <= '\u200A') || c == '\u202F') {
            return new char[HEIGHT];
        }
        if (c >= BoxDrawing.FIRST && c <= BoxDrawing.LAST) {
            return BoxDrawing.rows(c);
        }
        char[] drawn = drawn(c);
        if (drawn != null) {
            return drawn;
        }
        int twin = TWINS.indexOf(c);
        if (twin % 2 == 0) {
            return rows(TWINS.charAt(twin + 1));
        }
        String parts = Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFD);
        char[] letter = parts.length() == 2 && Character.isLetter(c) ? drawn(parts.charAt(0)) : null;
        char[] accent = parts.length() == 2 ? drawn(parts.charAt(1)) : null;
        return letter == null || accent == null ? missing(c) : accented(parts.charAt(0), letter, accent);
    }

    /** Adds an accent to a letter. One above is lifted over a tall letter, and takes the place of a dot. */
    private static char[] accented(char base, char[] letter, char[] accent) {
        int lift = 0;
        if (top(accent) < SMALL_TOP) {
            Arrays.fill(letter, 0, base == 'i' || base == 'j' ? SMALL_TOP : 3, (char) 0);
            lift = Math.min(top(accent), SMALL_TOP - top(letter));
        }
        for (int y = lift; y < HEIGHT; y++) {
            letter[y - lift] |= accent[y];
        }
        return letter;
    }

    private static int top(char[] rows) {
        int top = 0;
        while (rows[top] == 0) {
            top++;
        }
        return top;
    }

    private static char @Nullable [] drawn(char c) {
        for (int line = 0; line < SHEET.length; line++) {
            int name = SHEET[line].startsWith(":") ? SHEET[line].indexOf(new String(new char[] {':', c})) : -1;
            if (name >= 0) {
                char[] rows = new char[HEIGHT];
                for (int y = 0; y < HEIGHT; y++) {
                    for (int x = 0; x < Text.CELL_WIDTH; x++) {
                        rows[y] |= (char) (SHEET[line + 1 + y].charAt(name + x) == '#' ? 1 << x : 0);
                    }
                }
                return rows;
            }
            line += SHEET[line].startsWith(":") ? HEIGHT : 0;
        }
        return null;
    }

    private static char[] box(int width) {
        char[] rows = new char[HEIGHT];
        Arrays.fill(rows, 3, 13, (char) (1 | (1 << (width - 2))));
        rows[3] = (char) ((1 << (width - 1)) - 1);
        rows[12] = rows[3];
        return rows;
    }

    private static String[] readSheet() {
        try (InputStream in = Objects.requireNonNull(Font.class.getResourceAsStream("font.txt"), "font.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the built-in font", e);
        }
    }
}
