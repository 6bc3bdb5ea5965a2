package arcade.display.terminal.paint;

import arcade.display.terminal.cells.Cells;
import arcade.display.terminal.cells.Depth;
import arcade.display.terminal.paint.CellCanvas.Kind;

/** Reduces a canvas to the colours that a terminal has, keeping each character distinct from its background. */
final class Colouring {
    /** Below this contrast a character was not meant to be read: it is fading out, or lies under an overlay. */
    private static final int VISIBLE_CONTRAST = 12;

    // Without colour, the strongest channel decides between nothing, a shade and a solid block.
    private static final int SHADED = 72;
    private static final int SOLID = 144;

    private final Depth depth;
    private final Cells cells;
    private int lastRgb;
    private int lastColour;

    Colouring(Depth depth, Cells cells) {
        this.depth = depth;
        this.cells = cells;
        lastColour = Palettes.nearest(depth, 0);
        for (int row = 0; row < cells.rows(); row++) {
            for (int column = 0; column < cells.columns(); column++) {
                cells.setHalves(column, row, lastColour, lastColour);
            }
        }
    }

    /** Copies all but the omitted row, which may be the one past the last. */
    void copy(CellCanvas canvas, int left, int top, int omitted) {
        for (int row = 0; row < canvas.rows; row++) {
            int y = top + (row > omitted ? row - 1 : row);
            for (int column = 0; column < canvas.columns && row != omitted; column++) {
                int cell = row * canvas.columns + column;
                int x = left + column;
                if (canvas.isTail(cell)) {
                    cells.set(x, y, Cells.WIDE_TAIL, cells.foreground(x - 1, y), cells.background(x - 1, y));
                } else if (depth == Depth.NONE) {
                    cells.set(x, y, plain(canvas, cell), 0, 0);
                } else if (canvas.kind(cell) == Kind.NONE) {
                    cells.setHalves(x, y, nearest(canvas.upper(cell)), nearest(canvas.lower(cell)));
                } else {
                    int ground = canvas.ground(cell);
                    int background = nearest(ground);
                    cells.set(x, y, canvas.character(cell), foreground(canvas, cell, ground, background), background);
                }
            }
        }
    }

    private int nearest(int rgb) {
        if (rgb != lastRgb) {
            lastRgb = rgb;
            lastColour = Palettes.nearest(depth, rgb);
        }
        return lastColour;
    }

    /** Returns the foreground colour, moved if need be until it stands out nearly as well as it did in true colour. */
    private int foreground(CellCanvas canvas, int cell, int ground, int background) {
        int ink = canvas.ink(cell);
        int colour = Palettes.nearest(depth, ink);
        int contrast = Rgb.contrast(ink, ground);
        if (depth == Depth.TRUE || contrast < VISIBLE_CONTRAST) {
            return colour;
        }
        int needed = canvas.kind(cell) == Kind.TEXT ? Math.min(contrast, CellCanvas.TEXT_CONTRAST) : VISIBLE_CONTRAST;
        int behind = Palettes.rgbOf(depth, background);
        for (int push = needed;
                push < 256 && Rgb.contrast(Palettes.rgbOf(depth, colour), behind) < needed;
                push += 16) {
            colour = Palettes.nearest(depth, Rgb.apart(ink, behind, push));
        }
        return colour;
    }

    /** Returns the character and style of a cell on a terminal without colour. */
    private static int plain(CellCanvas canvas, int cell) {
        if (canvas.kind(cell) != Kind.NONE) {
            int ground = canvas.ground(cell);
            int character = canvas.character(cell);
            int reverse = Rgb.strongest(ground) >= SOLID ? Cells.REVERSE : 0;
            int contrast = Rgb.contrast(canvas.ink(cell), ground);
            if (character == ' ' || contrast >= CellCanvas.TEXT_CONTRAST) {
                return character | reverse;
            }
            return (character & ~Cells.BOLD) | reverse | Cells.FAINT;
        }
        int upper = tone(canvas.upper(cell));
        int lower = tone(canvas.lower(cell));
        if (upper == 2 || lower == 2) {
            return upper == lower ? ' ' | Cells.REVERSE : upper > lower ? Cells.UPPER_HALF : Cells.LOWER_HALF;
        }
        return upper + lower == 0 || canvas.isBesideText(cell) ? ' ' : '░';
    }

    private static int tone(int rgb) {
        return Rgb.strongest(rgb) >= SOLID ? 2 : Rgb.strongest(rgb) >= SHADED ? 1 : 0;
    }
}
