package arcade.display.terminal.tty;

import arcade.display.terminal.input.Parameters;

/** Works out the size of a cell in pixels from whichever questions about it the terminal will answer. */
final class CellSize {
    /** Asks for the size of a cell, of the text area and of the largest sixel picture. */
    static final String QUERIES = "\033[16t\033[14t\033[?2;1;0S";

    /** Where xterm cuts off the largest sixel picture, which is otherwise the window. */
    private static final int SIXEL_LIMIT = 1000;

    private static final int RULER = 990;
    private static final int BAND = 6;
    /** A ruler cannot tell larger cells from their neighbours in size. */
    private static final int LARGEST_RULED = 31;

    private static final int LARGEST = 256;

    // Each holds a width and a height.
    private int[] cell = {0, 0};
    private int[] textArea = {0, 0};
    private int[] sixelArea = {0, 0};
    private int[] cellsUnderRuler = {0, 0};
    private boolean measuring;

    /** Learns from an answer, and returns the next thing to ask, if any. */
    String learn(String answer) {
        int first = Parameters.get(answer, 0, 0, 0);
        int second = Parameters.get(answer, 1, 0, 0);
        int third = Parameters.get(answer, 2, 0, 0);
        if (answer.startsWith("[6;") && answer.endsWith("t")) {
            cell = new int[] {third, second};
        } else if (answer.startsWith("[4;") && answer.endsWith("t")) {
            textArea = new int[] {third, second};
        } else if (answer.startsWith("[?") && answer.endsWith("R")) {
            cellsUnderRuler = new int[] {second - 1, first};
            measuring = false;
        } else if (answer.startsWith("[?2;0;") && answer.endsWith("S")) {
            sixelArea = new int[] {third, Parameters.get(answer, 3, 0, 0)};
            measuring = cell[0] == 0 && textArea[0] == 0 && (isCutOff(0) || isCutOff(1));
            return measuring ? ruler() : "";
        }
        return "";
    }

    boolean isMeasuring() {
        return measuring;
    }

    /** Returns the width (axis 0) or the height (1) of a cell, of which the terminal has so many that way, or 0. */
    int side(int axis, int cells) {
        int side = cell[axis] > 0 ? cell[axis] : textArea[axis] / cells;
        if (side == 0 && isCutOff(axis)) {
            side = cellsUnderRuler[axis] > 0 ? (int) Math.round(RULER / (cellsUnderRuler[axis] - 0.5)) : 0;
            return side <= LARGEST_RULED ? side : 0;
        } else if (side == 0 && sixelArea[axis] % cells == 0) {
            side = sixelArea[axis] / cells;
        }
        return side <= LARGEST ? side : 0;
    }

    private boolean isCutOff(int axis) {
        return sixelArea[axis] == SIXEL_LIMIT;
    }

    /** Draws an all but empty picture of known size, and asks where that left the cursor. */
    private String ruler() {
        StringBuilder ruler = new StringBuilder("\033[H\033[?8452h\033P0;1q#0;2;0;0;0#0");
        ruler.append("-".repeat(isCutOff(1) ? RULER / BAND - 1 : 0));
        ruler.append('!').append(isCutOff(0) ? RULER : 1);
        return ruler.append("~\033\\\033[?6n\033[?8452l").toString();
    }
}
