package arcade.kit.show;

import arcade.api.Color;
import arcade.api.Text;

/** Places text on the grid of character cells, where a terminal shows it exactly. */
final class Labels {
    private Labels() {}

    static Text at(String text, int column, int row, Color color) {
        return Text.of(text, column * Text.CELL_WIDTH, row * Text.CELL_HEIGHT, color);
    }

    static Text centered(String text, int screenWidth, int row, Color color) {
        return at(text, (screenWidth / Text.CELL_WIDTH - text.length()) / 2, row, color);
    }
}
