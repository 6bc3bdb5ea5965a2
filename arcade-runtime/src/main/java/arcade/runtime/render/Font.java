package arcade.runtime.render;

import arcade.api.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * A built-in font. A character is rows of bits, the lowest bit leftmost. Each is read from a text file, or made from
 * rules, when it is first needed.
 */
final class Font {
    /** Pairs of a character and the one whose drawing it shares. */
    private static final String ALIASES = "\u00A0 \t \u00AD-ĐÐ‐-‑-−-✔✓✘✗✕×⏎↵∙·"
            + "АAВBЕEЅSІIЈJКKМMНHОOРPСCТTХXаaеeѕsіiјjоoрpсcуyхxћħ" // Cyrillic
            + "ΑAΒBΓГΕEΖZΗHΙIΚKΜMΝNΟOΠПΡPΤTΥYΦФΧXκкμµνvοo"; // Greek

    static final Font LARGE = new Font("font.txt", Text.CELL_HEIGHT, 3, 5);

    /** Loads the small font only when a game uses it. */
    private static final class Small {
        static final Font FONT = new Font("small-font.txt", Text.SMALL_CELL_HEIGHT, 2, 3);
    }

    final int width;
    final int height;
    private final int capitalTop;

    /** The top row of a small letter without an ascender. */
    private final int smallTop;

    private final String[] sheet;
    private final char[] narrowBox;
    private final char[] wideBox;

    /** What has been made so far. The font has nothing beyond the dingbats. */
    private final AtomicReferenceArray<char @Nullable []> made = new AtomicReferenceArray<>(0x27C0);

    private Font(String file, int height, int capitalTop, int smallTop) {
        this.height = height;
        this.capitalTop = capitalTop;
        this.smallTop = smallTop;
        width = height / 2;
        sheet = readSheet(file);
        narrowBox = box(width, height, capitalTop);
        wideBox = box(2 * width, height, capitalTop);
    }

    /** Returns the font of a text or, if that is a TrueType one, the font for the characters that it lacks. */
    static Font of(Text text) {
        return text.font().isEmpty() && text.fontSize() == Text.SMALL_CELL_HEIGHT ? Small.FONT : LARGE;
    }

    /** Returns a character's rows, or those of a box if the font lacks it. Callers must not change them. */
    char[] rows(int codePoint) {
        if (codePoint >= made.length()) {
            return missing(codePoint);
        }
        char[] rows = made.get(codePoint);
        if (rows == null) {
            rows = make((char) codePoint);
            made.set(codePoint, rows);
        }
        return rows;
    }

    private char[] missing(int codePoint) {
        return Text.cells(codePoint) == 2 ? wideBox : narrowBox;
    }

    private char[] make(char c) {
        if (c == ' ' || (c >= '\u2000' && c <= '\u200A') || c == '\u202F') {
            return new char[height];
        }
        if (c >= BoxDrawing.FIRST && c <= BoxDrawing.LAST) {
            char[] rows = BoxDrawing.rows(c);
            return this == LARGE ? rows : shrunk(rows, c >= '░' && c <= '▓' ? 1 : 2);
        }
        char[] drawn = drawn(c);
        if (drawn != null) {
            return drawn;
        }
        int alias = ALIASES.indexOf(c);
        if (alias % 2 == 0) {
            return rows(ALIASES.charAt(alias + 1));
        }
        String parts = Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFD);
        if (Character.isLetter(c) && parts.charAt(0) != c) {
            return composed(parts);
        }
        char[] large = this == LARGE ? null : LARGE.drawn(c);
        return large == null ? missing(c) : halved(large);
    }

    /** Takes every second pixel of a large box-drawing character, or every pixel of a corner of a shade's pattern. */
    private char[] shrunk(char[] large, int step) {
        char[] rows = new char[height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                rows[y] |= (char) (((large[step * y + 1] >> (step * x + 1)) & 1) << x);
            }
        }
        return rows;
    }

    /** Sets each pixel for which at least two of a large character's four are set. */
    private char[] halved(char[] large) {
        char[] rows = new char[height];
        for (int y = 1; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int ink = Integer.bitCount((large[2 * y - 1] >> (2 * x)) & 3)
                        + Integer.bitCount((large[2 * y] >> (2 * x)) & 3);
                rows[y] |= (char) (ink >= 2 ? 1 << x : 0);
            }
        }
        return rows;
    }

    /** Draws a letter and those of its accents that the font has. The small font has room for only one above. */
    private char[] composed(String parts) {
        char base = parts.charAt(0);
        if (Arrays.equals(rows(base), missing(base))) {
            return missing(base);
        }
        char[] letter = rows(base).clone();
        List<char[]> above = new ArrayList<>();
        for (int i = 1; i < parts.length(); i++) {
            char[] accent = drawn(parts.charAt(i));
            if (accent != null && top(accent) >= smallTop) {
                overlay(letter, accent, 0);
            } else if (accent != null && (above.isEmpty() || this == LARGE)) {
                above.add(accent);
            }
        }
        if (!above.isEmpty()) {
            // An accent takes the place of a dot.
            Arrays.fill(letter, 0, "ijіј".indexOf(base) >= 0 ? smallTop : capitalTop, (char) 0);
        }
        for (int spare = above.size() > 1 ? smallTop - top(letter) : 0; spare > 0; spare--) {
            shorten(letter);
        }
        for (char[] accent : above) {
            overlay(letter, accent, Math.min(top(accent), smallTop - top(letter)));
        }
        return letter;
    }

    private static void overlay(char[] letter, char[] accent, int lift) {
        for (int y = lift; y < accent.length; y++) {
            letter[y - lift] |= accent[y];
        }
    }

    /** Lowers a letter's top by one row, by taking out the lightest row that repeats the one above it. */
    private static void shorten(char[] letter) {
        int lightest = top(letter);
        int least = Integer.MAX_VALUE;
        for (int y = lightest + 1; y < letter.length; y++) {
            if (letter[y] != 0 && letter[y] == letter[y - 1] && Integer.bitCount(letter[y]) < least) {
                least = Integer.bitCount(letter[y]);
                lightest = y;
            }
        }
        System.arraycopy(letter, 0, letter, 1, lightest);
    }

    private static int top(char[] rows) {
        int top = 0;
        while (rows[top] == 0) {
            top++;
        }
        return top;
    }

    private char @Nullable [] drawn(char c) {
        for (int line = 0; line < sheet.length; line++) {
            int name = sheet[line].startsWith(":") ? sheet[line].indexOf(new String(new char[] {':', c})) : -1;
            if (name >= 0) {
                char[] rows = new char[height];
                for (int y = 0; y < height; y++) {
                    for (int x = 0; x < width; x++) {
                        rows[y] |= (char) (sheet[line + 1 + y].charAt(name + x) == '#' ? 1 << x : 0);
                    }
                }
                return rows;
            }
            line += sheet[line].startsWith(":") ? height : 0;
        }
        return null;
    }

    /** Returns a frame as high as a capital. */
    private static char[] box(int width, int height, int top) {
        int end = top + height * 5 / 8;
        char[] rows = new char[height];
        Arrays.fill(rows, top, end, (char) (1 | (1 << (width - 2))));
        rows[top] = (char) ((1 << (width - 1)) - 1);
        rows[end - 1] = rows[top];
        return rows;
    }

    private static String[] readSheet(String file) {
        try (InputStream in = Objects.requireNonNull(Font.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the built-in font", e);
        }
    }
}
