package arcade.core.screens;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.runtime.step.Ticks;
import java.util.List;

/** What surrounds the game-over dialog after a record or a win: cups, large words, and confetti that falls for a while. */
public final class Celebration {
    /** By then the last piece has fallen out of sight. */
    public static final int STEPS = 8 * Ticks.PER_SECOND;

    private static final int PIECES = 160;
    private static final int SIDE_COLUMNS = 18;
    private static final List<Color> COLORS =
            List.of(Color.YELLOW, Color.MAGENTA, Color.CYAN, Color.LIME, Color.ORANGE, Color.WHITE);

    private Celebration() {}

    /** Returns it at a step, with a word of up to four letters on each side. */
    public static List<Drawable> draw(int step, String left, String right) {
        TextGrid grid = new TextGrid();
        int side = TextGrid.x(SIDE_COLUMNS) - 24;
        for (int i = 0; i < PIECES; i++) {
            int mixed = (i * i * 0x9E3779B1) >>> 8;
            int y = (step - i * 3 / 2) * (7 + mixed % 5) / 4 - 8;
            int sway = Math.abs((step / 2 + i * 5) % 24 - 12);
            int x = 2 + mixed / 5 % side + sway + (i % 2 == 0 ? 0 : TextGrid.x(TextGrid.COLUMNS - SIDE_COLUMNS));
            Color color = COLORS.get(i / 2 % COLORS.size());
            if (y > -8 && y < Header.DEFAULT_HEIGHT) {
                grid.add(Rect.of(x, y, 2 + sway / 2, 6 - sway / 4, color).withGlyph(Glyph.of("*", color)));
            }
        }
        side(grid, SIDE_COLUMNS / 2, left);
        side(grid, TextGrid.COLUMNS - SIDE_COLUMNS / 2, right);
        return grid.view().drawables();
    }

    private static void side(TextGrid grid, int middle, String word) {
        grid.add(Trophy.of(TextGrid.x(middle), TextGrid.y(6), 8, Color.YELLOW));
        if (!word.isEmpty()) {
            grid.title(middle, 15, word, 3, Color.YELLOW);
        }
    }
}
