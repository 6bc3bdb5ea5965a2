package arcade.display.terminal.paint;

import arcade.display.terminal.paint.CellCanvas.Kind;

/**
 * Saves a row by laying one over the next, for a terminal that has given one to a status line. It takes the topmost two
 * whose words do not collide. In a game those are the score line and the edge of the playfield, and nothing below them
 * ever moves.
 */
final class RowMerger {
    private RowMerger() {}

    /** Lays a row over the one below it, and returns that row, which is then not to be shown. */
    static int apply(CellCanvas canvas, View view) {
        int row = 0;
        while (row + 1 < canvas.rows && wordsCollide(canvas, row)) {
            row++;
        }
        if (row + 1 == canvas.rows) {
            return row;
        }
        for (int column = 0; column < canvas.columns; column++) {
            merge(canvas, view, column, row);
        }
        return row;
    }

    private static boolean wordsCollide(CellCanvas canvas, int row) {
        for (int cell = row * canvas.columns; cell < (row + 1) * canvas.columns; cell++) {
            if (canvas.kind(cell) == Kind.TEXT && canvas.kind(cell + canvas.columns) == Kind.TEXT) {
                return true;
            }
        }
        return false;
    }

    /** A figure goes before text, text before other characters, and those before blocks. */
    private static void merge(CellCanvas canvas, View view, int column, int row) {
        int above = row * canvas.columns + column;
        int below = above + canvas.columns;
        boolean written = canvas.kind(above) == Kind.TEXT || canvas.isBesideText(above);
        Kind beneath = canvas.kind(below);
        if (canvas.isFigure(below)
                || canvas.isTail(above)
                || beneath == Kind.TEXT
                || (!written && beneath != Kind.NONE)) {
            return;
        }
        Kind kind = canvas.kind(above);
        int width = canvas.isTail(above + 1) ? 2 : 1;
        int top = 2 * row + 2;
        boolean whole = written || kind != Kind.NONE || canvas.isFigure(above);
        if (whole || canvas.upper(above) != 0) {
            canvas.fill(view, column, top, column + width, top + 1, Rgb.OPAQUE | canvas.upper(above));
        }
        if (whole) {
            canvas.fill(view, column, top + 1, column + width, top + 2, Rgb.OPAQUE | canvas.lower(above));
        }
        if (kind != Kind.NONE) {
            int ink = Rgb.OPAQUE | canvas.ink(above);
            Kind role = kind == Kind.TEXT ? Kind.TEXT : Kind.GLYPH;
            canvas.put(view, column, row + 1, canvas.character(above), width, ink, role, CellCanvas.BOTH);
        }
    }
}
