package arcade.kit.show;

import arcade.api.Align;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Rect;
import arcade.api.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A game's name in letters of 8×8 blocks, which are exactly the half blocks of an 80×24 terminal. */
final class Logo {
    private static final int BLOCK = 8;
    private static final int ROWS = 7;

    private Logo() {}

    /** Returns the name in blocks or, if it is too long or has other characters than letters, as large text. */
    static Drawable of(String name, int centerX, int top, int maxWidth, Color color) {
        String title = name.toUpperCase(Locale.ROOT);
        String[] rows = rows(title);
        if (rows.length == 0 || (rows[0].length() - 1) * BLOCK > maxWidth) {
            int scale = Math.max(1, Math.min(4, maxWidth / (title.length() * Text.CELL_WIDTH)));
            return Text.of(title, centerX, top, color).withScale(scale).withAlign(Align.CENTER);
        }
        int left = centerX - (rows[0].length() - 1) / 2 * BLOCK;
        List<Drawable> shadows = new ArrayList<>();
        List<Drawable> faces = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            for (int from = rows[row].indexOf('#'); from >= 0; ) {
                int to = rows[row].indexOf('.', from);
                int x = left + from * BLOCK;
                int y = top + row * BLOCK;
                int width = (to - from) * BLOCK;
                shadows.add(Rect.of(x + 3, y + 3, width, BLOCK, shadow(color)).withGlyph(Glyph.NONE));
                faces.add(Rect.of(x, y, width, BLOCK, shade(color, row)));
                from = rows[row].indexOf('#', to);
            }
        }
        shadows.addAll(faces);
        return Group.of(shadows);
    }

    static Color shade(Color color, int row) {
        return row < 3 ? color.mix(Color.WHITE, (3 - row) * 0.24) : color.mix(Color.NIGHT, (row - 3) * 0.1);
    }

    static Color shadow(Color color) {
        return color.mix(Color.NIGHT, 0.72);
    }

    /** Returns the rows of blocks, each ending in a gap, or none if a character has no shape. */
    static String[] rows(String title) {
        String[] rows = {"", "", "", "", "", "", ""};
        for (int i = 0; i < title.length(); i++) {
            String[] shape = shape(title.charAt(i)).split(" ", -1);
            if (shape.length != ROWS) {
                return new String[0];
            }
            for (int row = 0; row < ROWS; row++) {
                rows[row] += shape[row] + ".";
            }
        }
        return rows;
    }

    private static String shape(char letter) {
        return switch (letter) {
            case 'A' -> ".####. ##..## ##..## ###### ##..## ##..## ##..##";
            case 'B' -> "#####. ##..## ##..## #####. ##..## ##..## #####.";
            case 'C' -> ".##### ###... ##.... ##.... ##.... ###... .#####";
            case 'D' -> "#####. ##.### ##..## ##..## ##..## ##.### #####.";
            case 'E' -> "###### ##.... ##.... #####. ##.... ##.... ######";
            case 'F' -> "###### ##.... ##.... #####. ##.... ##.... ##....";
            case 'G' -> ".##### ##.... ##.... ##.### ##..## ##..## .#####";
            case 'H' -> "##..## ##..## ##..## ###### ##..## ##..## ##..##";
            case 'I' -> "#### .##. .##. .##. .##. .##. ####";
            case 'J' -> "..#### ....## ....## ....## ##..## ##..## .####.";
            case 'K' -> "##..## ##..## ##.##. ####.. ##.##. ##..## ##..##";
            case 'L' -> "##.... ##.... ##.... ##.... ##.... ##.... ######";
            case 'M' -> "##...## ###.### ####### ##.#.## ##...## ##...## ##...##";
            case 'N' -> "##...## ###..## ####.## ####### ##.#### ##..### ##...##";
            case 'O' -> ".####. ##..## ##..## ##..## ##..## ##..## .####.";
            case 'P' -> "#####. ##..## ##..## #####. ##.... ##.... ##....";
            case 'Q' -> ".####. ##..## ##..## ##..## ##..## ##.##. .##.##";
            case 'R' -> "#####. ##..## ##..## #####. ##.##. ##..## ##..##";
            case 'S' -> ".##### ##.... ##.... .####. ....## ....## #####.";
            case 'T' -> "###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..";
            case 'U' -> "##..## ##..## ##..## ##..## ##..## ##..## .####.";
            case 'V' -> "##..## ##..## ##..## ##..## ##..## .####. ..##..";
            case 'W' -> "##...## ##...## ##...## ##.#.## ####### ###.### ##...##";
            case 'X' -> "##..## ##..## .####. ..##.. .####. ##..## ##..##";
            case 'Y' -> "##..## ##..## ##..## .####. ..##.. ..##.. ..##..";
            case 'Z' -> "###### ....## ...##. ..##.. .##... ##.... ######";
            case ' ' -> ".. .. .. .. .. .. ..";
            default -> "";
        };
    }
}
