package arcade.core.screens;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Rect;
import java.util.List;

/** Draws keys, each beside what it does. */
final class ControlRows {
    private ControlRows() {}

    static int width(List<MenuScreen.Control> controls) {
        int width = -2;
        for (MenuScreen.Control control : controls) {
            width += width(control) + 2;
        }
        return width;
    }

    private static int width(MenuScreen.Control control) {
        return Words.width(control.key()) + Words.width(control.meaning()) + 3;
    }

    /** Draws as many as fit in some cells, row after row. */
    static void draw(TextGrid grid, Area area, List<MenuScreen.Control> controls) {
        int column = area.x();
        int row = area.y();
        int end = area.x() + area.width();
        for (MenuScreen.Control control : controls) {
            if (column > area.x() && column + width(control) > end && row + 1 < area.y() + area.height()) {
                column = area.x();
                row++;
            }
            int key = Words.width(control.key()) + 2;
            int room = end - column - key - 1;
            if (room > 1) {
                grid.add(Rect.of(TextGrid.x(column), TextGrid.y(row) + 1, TextGrid.x(key), 14, Color.SLATE));
                grid.across(column + 1, row, control.key(), Color.YELLOW);
                grid.text(column + key + 1, row, Words.fit(control.meaning(), room), Color.SILVER);
            }
            column += width(control) + 2;
        }
    }
}
