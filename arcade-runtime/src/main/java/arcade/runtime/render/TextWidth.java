package arcade.runtime.render;

import arcade.api.Text;

/** Measures text in the built-in font. */
public final class TextWidth {
    private TextWidth() {}

    /** Returns the cells that a line takes: two for a wide character, none for an accent. */
    public static int cells(String line) {
        int cells = 0;
        for (int i = 0; i < line.length(); i += Character.charCount(line.codePointAt(i))) {
            cells += Text.cells(line.codePointAt(i));
        }
        return cells;
    }
}
