package arcade.display.terminal.cells;

import arcade.api.Text;

/** How many cells a terminal gives a character. */
public final class Widths {
    private Widths() {}

    /** Returns 1 or 2, or 0 for what must not be sent: controls, marks, and format characters. */
    public static int of(int c) {
        if (c >= ' ' && c < 0x7F) {
            return 1;
        }
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.NON_SPACING_MARK,
                    Character.ENCLOSING_MARK,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> 0;
            default -> Text.isWide(c) ? 2 : 1;
        };
    }

    /** Says that every terminal gives the character one cell: Latin, Greek and Cyrillic, boxes, blocks and braille. */
    static boolean isCertain(int c) {
        return c < 0x0483 || (c >= 0x2500 && c < 0x25FD) || (c >= 0x2800 && c <= 0x28FF);
    }
}
