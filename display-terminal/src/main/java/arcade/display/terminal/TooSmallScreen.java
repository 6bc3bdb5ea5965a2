package arcade.display.terminal;

import arcade.api.Frame;
import arcade.display.terminal.cells.Output;
import java.util.List;

/** Says what size the terminal needs, in as many words as fit. */
final class TooSmallScreen implements Screen {
    private final int columns;
    private final int rows;
    private final String needed;
    private boolean drawn;

    TooSmallScreen(int columns, int rows, int columnsNeeded, int rowsNeeded) {
        this.columns = columns;
        this.rows = rows;
        needed = columnsNeeded + "x" + rowsNeeded;
    }

    @Override
    public void draw(Frame frame, Output out) {
        if (drawn) {
            return;
        }
        drawn = true;
        List<String> lines = List.of(needed);
        if (columns >= 18 && rows >= 3) {
            lines = List.of("Terminal too small", "Needs " + needed, "Has " + columns + "x" + rows);
        } else if (columns >= 9 && rows >= 2) {
            lines = List.of("Too small", needed);
        }
        out.ascii("\033[m\033[2J");
        for (int i = 0; i < lines.size(); i++) {
            String line =
                    lines.get(i).substring(0, Math.min(columns, lines.get(i).length()));
            out.moveTo((columns - line.length()) / 2, (rows - lines.size()) / 2 + i)
                    .ascii(line);
        }
    }

    @Override
    public int pixelX(int column) {
        return -1;
    }

    @Override
    public int pixelY(int column, int row) {
        return -1;
    }
}
