package arcade.kit.show;

import arcade.api.Align;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Text;
import arcade.kit.Canvas;

/** A headline on a band that opens across the middle of the screen, and closes again. */
record Banner(String title, String detail, Color color, int from, int until) {
    private static final int OPENING = 6;
    private static final int LINE = Text.CELL_HEIGHT;

    void draw(Canvas canvas, Header screen, int now) {
        int rows = detail.isEmpty() ? 4 : 5;
        int top = screen.height() / LINE / 2 - 2;
        int open = Math.min(OPENING, Math.min(now - from + 1, until - now));
        int height = rows * LINE * open / OPENING;
        Cards.band(canvas, screen.width(), top * LINE + (rows * LINE - height) / 2, height, color);
        if (open == OPENING) {
            Text headline = Text.of(title, screen.width() / 2, (top + 1) * LINE, color)
                    .withScale(2 * title.length() * Text.CELL_WIDTH <= screen.width() ? 2 : 1)
                    .withAlign(Align.CENTER);
            canvas.add(headline);
            if (!detail.isEmpty()) {
                canvas.add(Labels.centered(detail, screen.width(), top + 3, Color.SILVER));
            }
        }
    }
}
