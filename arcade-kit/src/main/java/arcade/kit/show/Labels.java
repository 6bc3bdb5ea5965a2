package arcade.kit.show;

import arcade.api.Align;
import arcade.api.Color;
import arcade.api.Text;

/**
 * Places text on the grid of character cells, where an 80×24 terminal shows it exactly. A larger terminal has text that
 * is narrower than its place, and goes by the alignment.
 */
final class Labels {
    private Labels() {}

    static Text at(String text, int column, int row, Color color) {
        return Text.of(text, column * Text.CELL_WIDTH, row * Text.CELL_HEIGHT, color);
    }

    static Text before(String text, int column, int row, Color color) {
        return at(text, column, row, color).withAlign(Align.RIGHT);
    }

    static Text centered(String text, int screenWidth, int row, Color color) {
        int column = (screenWidth / Text.CELL_WIDTH - text.length()) / 2;
        int middle = (2 * column + text.length()) * Text.CELL_WIDTH / 2;
        return Text.of(text, middle, row * Text.CELL_HEIGHT, color).withAlign(Align.CENTER);
    }
}
