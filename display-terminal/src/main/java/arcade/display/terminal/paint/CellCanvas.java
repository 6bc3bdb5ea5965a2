package arcade.display.terminal.paint;

import arcade.display.terminal.cells.Cells;
import java.util.Arrays;

/** The picture as it is painted, in full colour: two blocks to a cell, and over them at most one character. */
final class CellCanvas {
    static final int UPPER = 1;
    static final int LOWER = 2;
    static final int BOTH = UPPER | LOWER;

    /** The least difference in lightness at which text reads well. */
    static final int TEXT_CONTRAST = 64;

    /** From this opacity on, a block hides the character beneath it instead of tinting it. */
    private static final int HIDING_ALPHA = 232;

    /** Below this contrast a dot or a rule is decoration, and does not displace anything. */
    private static final int FAINT_CONTRAST = 24;

    private static final int BRAILLE = 0x2800;
    private static final int[] DOT_BITS = {0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};

    /** What a character stands for, which decides what may replace it. */
    enum Kind {
        NONE,
        DOTS,
        RULE,
        GLYPH,
        TEXT
    }

    final int columns;
    final int rows;
    private final int[] blocks;
    private final Kind[] kinds;
    private final int[] characters;
    private final int[] inks;
    /** The halves of its cell in which each character really lies. */
    private final byte[] anchors;
    /** The cells that show a sprite or a glyph that is no tile: something that a player watches. */
    private final boolean[] figures;

    CellCanvas(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        blocks = new int[2 * columns * rows];
        kinds = new Kind[columns * rows];
        characters = new int[kinds.length];
        inks = new int[kinds.length];
        anchors = new byte[kinds.length];
        figures = new boolean[kinds.length];
    }

    void clear() {
        Arrays.fill(blocks, 0);
        Arrays.fill(kinds, Kind.NONE);
        Arrays.fill(figures, false);
    }

    /** Marks the cells from a column and a row up to, but not including, another of each. */
    void markFigure(View view, int left, int top, int right, int bottom) {
        for (int row = Math.max(top, view.firstRow()); row < Math.min(bottom, view.endRow()); row++) {
            for (int column = Math.max(left, view.left()); column < Math.min(right, view.right()); column++) {
                figures[row * columns + column] = true;
            }
        }
    }

    boolean isFigure(int cell) {
        return figures[cell];
    }

    /** Paints the blocks from x and y up to, but not including, right and bottom. */
    void fill(View view, int x, int y, int right, int bottom, int argb) {
        int from = Math.max(x, view.left());
        int to = Math.min(right, view.right());
        int end = Math.min(bottom, view.bottom());
        for (int row = Math.max(y, view.top()); row < end; row++) {
            // A character is tinted once, even where both of its halves are covered.
            boolean tints = (row & 1) == 0 || row == Math.max(y, view.top());
            for (int column = from; column < to; column++) {
                block(column, row, argb, tints);
            }
        }
    }

    /** Paints one block, which must be on the canvas. */
    void block(int x, int y, int argb) {
        block(x, y, argb, (y & 1) == 0);
    }

    /** Adds a colour to one block, which must be on the canvas. It hides no character. */
    void add(int x, int y, int argb) {
        int cell = (y >> 1) * columns + x;
        blocks[2 * cell + (y & 1)] = Rgb.add(argb, blocks[2 * cell + (y & 1)]);
        if ((y & 1) == 0) {
            inks[cell] = Rgb.add(argb, inks[cell]);
        }
    }

    private void block(int x, int y, int argb, boolean tints) {
        int cell = (y >> 1) * columns + x;
        int at = 2 * cell + (y & 1);
        blocks[at] = Rgb.over(argb, blocks[at]);
        figures[cell] &= argb >>> 24 < HIDING_ALPHA;
        if (kinds[cell] == Kind.NONE) {
            return;
        }
        if (argb >>> 24 < HIDING_ALPHA) {
            inks[cell] = tints ? Rgb.over(argb, inks[cell]) : inks[cell];
        } else if ((anchors[cell] & (UPPER << (y & 1))) != 0) {
            erase(cell);
        }
    }

    /** Puts a character, with its style, over the blocks. Text is moved apart from them until it can be read. */
    void put(View view, int column, int row, int character, int width, int argb, Kind kind, int anchor) {
        if (!view.hasCell(column, row) || !view.hasCell(column + width - 1, row)) {
            return;
        }
        int cell = row * columns + column;
        for (int i = 0; i < width; i++) {
            erase(cell + i);
            anchors[cell + i] = (byte) anchor;
        }
        int ground = ground(cell);
        int ink = kind == Kind.TEXT ? legible(argb, ground) : argb;
        for (int i = 0; i < width; i++) {
            kinds[cell + i] = kind;
            characters[cell + i] = i == 0 ? character : Cells.WIDE_TAIL;
            inks[cell + i] = Rgb.over(ink, ground);
        }
    }

    /** Returns a colour, with its alpha, moved as far from its background as text needs. */
    static int legible(int argb, int ground) {
        return (argb & ~Rgb.WHITE) | Rgb.apart(argb & Rgb.WHITE, ground, TEXT_CONTRAST);
    }

    /** Keeps dots and rules out of the space between two words. */
    void space(View view, int column, int row, int anchor) {
        if (view.hasCell(column, row) && kinds[row * columns + column] != Kind.TEXT) {
            put(view, column, row, ' ', 1, 0, Kind.TEXT, anchor);
        }
    }

    /** Sets a braille dot, of which a block has two by two. */
    void dot(View view, int x, int y, int argb) {
        if (view.hasBlock(x >> 1, y >> 1)) {
            stroke((y >> 2) * columns + (x >> 1), Kind.DOTS, DOT_BITS[(y & 3) * 2 + (x & 1)], argb);
        }
    }

    /** Adds the arms of a box-drawing character, as {@link Boxes} numbers them, to those that the cell has. */
    void rule(View view, int column, int row, int arms, int argb) {
        if (arms != 0 && view.hasCell(column, row)) {
            stroke(row * columns + column, Kind.RULE, arms, argb);
        }
    }

    private void stroke(int cell, Kind kind, int bits, int argb) {
        if (kinds[cell] == Kind.TEXT) {
            return;
        }
        int ground = Rgb.mix(blocks[2 * cell], blocks[2 * cell + 1], 128);
        int ink = Rgb.over(argb, ground);
        if (kinds[cell] == kind) {
            // A cell has one foreground colour, so the stroke that stands out more gives it.
            characters[cell] |= bits;
            inks[cell] = Rgb.contrast(ink, ground) >= Rgb.contrast(inks[cell], ground) ? ink : inks[cell];
            return;
        }
        boolean empty = kinds[cell] == Kind.NONE && blocks[2 * cell] == blocks[2 * cell + 1];
        if (ink != ground && (empty || Rgb.contrast(ink, ground) >= FAINT_CONTRAST)) {
            erase(cell);
            kinds[cell] = kind;
            characters[cell] = bits;
            inks[cell] = ink;
            anchors[cell] = BOTH;
        }
    }

    /** Removes a character, and with a wide one its other half. */
    private void erase(int cell) {
        if (isTail(cell)) {
            kinds[cell - 1] = Kind.NONE;
        } else if (cell + 1 < kinds.length && isTail(cell + 1)) {
            kinds[cell + 1] = Kind.NONE;
        }
        kinds[cell] = Kind.NONE;
    }

    boolean isTail(int cell) {
        return kinds[cell] != Kind.NONE && characters[cell] == Cells.WIDE_TAIL;
    }

    boolean isBesideText(int cell) {
        int column = cell % columns;
        return (column > 0 && kinds[cell - 1] == Kind.TEXT) || (column + 1 < columns && kinds[cell + 1] == Kind.TEXT);
    }

    Kind kind(int cell) {
        return kinds[cell];
    }

    int character(int cell) {
        return switch (kinds[cell]) {
            case DOTS -> BRAILLE + characters[cell];
            case RULE -> Boxes.character(characters[cell]);
            default -> characters[cell];
        };
    }

    int ink(int cell) {
        return inks[cell];
    }

    int colour(int x, int y) {
        return blocks[2 * ((y >> 1) * columns + x) + (y & 1)];
    }

    int upper(int cell) {
        return blocks[2 * cell];
    }

    int lower(int cell) {
        return blocks[2 * cell + 1];
    }

    /** Returns the colour behind a cell's character. */
    int ground(int cell) {
        return switch (anchors[cell]) {
            case UPPER -> upper(cell);
            case LOWER -> lower(cell);
            default -> Rgb.mix(upper(cell), lower(cell), 128);
        };
    }
}
