package arcade.display.terminal.cells;

/** Writes cells at the cursor, remembering the terminal's colours and style so as to send only what changes. */
final class Pen {
    private static final int UNKNOWN = -1;

    private final Depth depth;
    private final boolean turnsHalves;
    private int foreground = UNKNOWN;
    private int background = UNKNOWN;
    private int style = UNKNOWN;

    /** Makes a pen that may or may not send a half block as its opposite, with the colours swapped. */
    Pen(Depth depth, boolean turnsHalves) {
        this.depth = depth;
        this.turnsHalves = turnsHalves;
    }

    int foreground() {
        return foreground;
    }

    int background() {
        return background;
    }

    /** Says whether a blank in this colour takes one byte. */
    boolean hasBackground(int colour) {
        return background == colour && style == 0;
    }

    /** Says whether a character can also be written with its colours swapped. */
    boolean turns(int character) {
        return character == Cells.UPPER_HALF && turnsHalves;
    }

    /** Returns how many of the two colours must change for a cell. */
    int changesFor(int character, int fore, int back) {
        int changes = changes(character == ' ' ? foreground : fore, back);
        return turns(character) ? Math.min(changes, changes(back, fore)) : changes;
    }

    void write(int character, int fore, int back, Output out) {
        int wanted = character & ~Cells.CODE_POINT;
        if (wanted != style) {
            restyle(wanted, out);
        }
        if (depth == Depth.NONE) {
            out.utf8(character & Cells.CODE_POINT);
        } else if (character == ' ') {
            // A full block in the foreground colour could be shorter, but many fonts leave a seam around it.
            colour(foreground, back, out);
            out.put(' ');
        } else if (turns(character) && changes(back, fore) <= changes(fore, back)) {
            // The lower half wins a tie, because more fonts reach the bottom of a cell than its top.
            colour(back, fore, out);
            out.utf8(Cells.LOWER_HALF);
        } else {
            colour(fore, back, out);
            out.utf8(character & Cells.CODE_POINT);
        }
    }

    private int changes(int fore, int back) {
        return (fore == foreground ? 0 : 1) + (back == background ? 0 : 1);
    }

    private void restyle(int wanted, Output out) {
        out.control();
        if (style == UNKNOWN) {
            out.put('0');
        } else {
            out.ascii((style & Cells.REVERSE) != 0 ? "22;27" : "22");
        }
        out.ascii((wanted & Cells.BOLD) != 0 ? ";1" : "");
        out.ascii((wanted & Cells.FAINT) != 0 ? ";2" : "");
        out.ascii((wanted & Cells.REVERSE) != 0 ? ";7m" : "m");
        style = wanted;
    }

    private void colour(int fore, int back, Output out) {
        if (fore == foreground && back == background) {
            return;
        }
        out.control();
        if (fore != foreground) {
            select(3, fore, out);
            if (back != background) {
                out.put(';');
            }
        }
        if (back != background) {
            select(4, back, out);
        }
        out.put('m');
        foreground = fore;
        background = back;
    }

    /** Writes the parameters for a colour of the foreground (layer 3) or the background (4). */
    private void select(int layer, int colour, Output out) {
        if (depth == Depth.TRUE) {
            out.put('0' + layer).put('8').parameter(2);
            out.parameter(colour >> 16).parameter(colour >> 8).parameter(colour);
        } else if (depth == Depth.INDEXED) {
            out.put('0' + layer).put('8').parameter(5).parameter(colour);
        } else {
            out.number(10 * layer + (colour < 8 ? colour : 60 + colour - 8));
        }
    }
}
