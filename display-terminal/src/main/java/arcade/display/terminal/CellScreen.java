package arcade.display.terminal;

import arcade.api.Frame;
import arcade.display.terminal.cells.CellEncoder;
import arcade.display.terminal.cells.Depth;
import arcade.display.terminal.cells.Output;
import arcade.display.terminal.paint.CellPainter;
import arcade.display.terminal.paint.Layout;

/** Shows frames as characters. */
final class CellScreen implements Screen {
    private final Layout layout;
    private final CellPainter painter;
    private final CellEncoder encoder;

    CellScreen(Layout layout, int columns, int rows, Depth depth, boolean rawFont) {
        this.layout = layout;
        painter = new CellPainter(layout, columns, rows, depth);
        encoder = new CellEncoder(columns, rows, depth, rawFont);
    }

    @Override
    public void draw(Frame frame, Output out) {
        encoder.encode(painter.paint(frame), out);
    }

    @Override
    public int pixelX(int column) {
        return layout.pixelX(column);
    }

    @Override
    public int pixelY(int column, int row) {
        return painter.pixelY(column, row);
    }
}
