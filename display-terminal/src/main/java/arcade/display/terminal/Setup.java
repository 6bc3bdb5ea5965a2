package arcade.display.terminal;

import arcade.display.terminal.cells.Depth;
import arcade.display.terminal.paint.Layout;
import arcade.display.terminal.tty.Capabilities;
import java.util.List;

/** Everything that decides how frames are shown. When any of it changes, the screen is chosen and drawn afresh. */
final class Setup {
    private final int width;
    private final int height;
    private final int columns;
    private final int rows;
    private final String picture;
    private final Depth depth;

    Setup(int width, int height, int columns, int rows, Capabilities terminal, String picture, String colours) {
        this.width = width;
        this.height = height;
        this.columns = columns;
        this.rows = rows;
        this.picture = picture;
        depth = switch (colours) {
            case "true" -> Depth.TRUE;
            case "256" -> Depth.INDEXED;
            case "16" -> Depth.BASIC;
            case "none" -> Depth.NONE;
            default -> terminal.depth();
        };
    }

    boolean isSameAs(Setup other) {
        return facts().equals(other.facts());
    }

    private List<Object> facts() {
        return List.of(width, height, columns, rows, picture, depth);
    }

    boolean isTooSmall() {
        return columns < Layout.columnsNeeded(width) || rows < Layout.rowsNeeded(height);
    }

    Screen newScreen() {
        if (isTooSmall()) {
            return new TooSmallScreen(columns, rows, Layout.columnsNeeded(width), Layout.rowsNeeded(height));
        }
        Layout.Style style = switch (picture) {
            case "glyphs" -> Layout.Style.GLYPHS;
            case "blocks" -> Layout.Style.BLOCKS;
            default -> Layout.Style.AUTO;
        };
        return new CellScreen(Layout.fit(width, height, columns, rows, style), columns, rows, depth);
    }
}
