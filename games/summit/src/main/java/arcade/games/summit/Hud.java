package arcade.games.summit;

import arcade.api.Align;
import arcade.api.Color;
import arcade.api.GameMode;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.Steps;
import arcade.kit.show.Gauge;
import java.util.Locale;
import java.util.OptionalLong;

/** The top row and the captions. Small text is placed on its grid of 80×24 cells, which a terminal shows exactly. */
final class Hud {
    static final int HEIGHT = Text.SMALL_CELL_HEIGHT;

    private static final int CELL_WIDTH = 4;
    private static final int COLUMNS = SummitGame.WIDTH / CELL_WIDTH;

    private Hud() {}

    static String time(int steps) {
        return GameMode.ScoreFormat.TIME.format(Steps.toMillis(steps));
    }

    static void draw(Canvas canvas, SummitGame game, int level, boolean star) {
        canvas.rect(0, 0, SummitGame.WIDTH, HEIGHT, Color.BLACK);
        GameMode.ScoreFormat format = game.isTimeAttack() ? GameMode.ScoreFormat.TIME : GameMode.ScoreFormat.NUMBER;
        field(canvas, game.isTimeAttack() ? "TIME " : "SCORE ", format.format(game.score()), 1, Color.WHITE);
        OptionalLong best = game.context().bestScore();
        if (best.isPresent()) {
            field(canvas, "BEST ", format.format(best.getAsLong()), 17, Color.SILVER);
        }
        field(canvas, level + "/" + Level.COUNT + " ", Level.name(level).toUpperCase(Locale.ROOT), 34, Color.CYAN);
        field(canvas, "STAR ", star ? "*" : "·", 59, star ? Color.YELLOW : Color.GRAY);
        if (game.isTimeAttack()) {
            field(canvas, "FALLS ", Integer.toString(game.falls()), 70, Color.PINK);
        } else {
            write(canvas, Gauge.tally("♥", game.lives(), SummitGame.LIVES), 70, 0, Color.RED);
        }
    }

    private static void field(Canvas canvas, String label, String value, int column, Color color) {
        write(canvas, label, column, 0, Color.GRAY);
        write(canvas, value, column + label.length(), 0, color);
    }

    static void write(Canvas canvas, String text, int column, int row, Color color) {
        canvas.add(Text.of(text, column * CELL_WIDTH, row * HEIGHT, color).withSmallFont());
    }

    static void centered(Canvas canvas, String text, int row, Color color) {
        int middle = (SummitGame.WIDTH - text.length() % 2 * CELL_WIDTH) / 2;
        canvas.add(Text.of(text, middle, row * HEIGHT, color).withSmallFont().withAlign(Align.CENTER));
    }

    /** Draws a dark panel over so many cells. */
    static void panel(Canvas canvas, int column, int row, int columns, int rows) {
        canvas.rect(column * CELL_WIDTH, row * HEIGHT, columns * CELL_WIDTH, rows * HEIGHT, Color.NIGHT.withAlpha(215));
    }

    private static void centeredPanel(Canvas canvas, int characters, int rows) {
        int column = (COLUMNS - characters) / 2 - 2;
        panel(canvas, column, 2, COLUMNS - 2 * column, rows);
    }

    /** Shows a line near the top. */
    static void caption(Canvas canvas, String line) {
        centeredPanel(canvas, line.length(), 3);
        centered(canvas, line, 3, Color.CREAM);
    }

    /** Shows a headline near the top, and a line below it. */
    static void card(Canvas canvas, String title, String line) {
        centeredPanel(canvas, Math.max(2 * title.length(), line.length()), 5);
        canvas.centeredText(title, SummitGame.WIDTH / 2.0, 2 * HEIGHT + 5, Color.YELLOW);
        centered(canvas, line, 5, Color.CREAM);
    }
}
