package arcade.games.snake;

import static arcade.kit.maze.MazeView.TILE;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.MazeView;
import arcade.kit.show.StatusBar;
import java.util.List;

/** Draws a garden, and changes nothing in it. */
final class GardenView {
    private static final Rect SOIL = Rect.of(0, 0, Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, Color.NIGHT);

    private final Garden garden;
    private final MazeView<Ground> cells;
    private final SnakeView snakes;

    GardenView(Garden garden, Level level) {
        this.garden = garden;
        List<Sprite> grass = Art.grass(level);
        cells = new MazeView<>(garden.maze(), 0, StatusBar.HEIGHT).showJoined(Ground.WALL, Art.wall(level));
        for (Ground open : List.of(Ground.GRASS, Ground.START_1, Ground.START_2)) {
            cells.show(open, grass, GardenView::patch);
        }
        snakes = new SnakeView(garden, cells);
    }

    /** Chooses a chequer, with a tuft on a scattering of its light squares. */
    private static int patch(Cell cell) {
        if ((cell.column() + cell.row()) % 2 == 0) {
            return 0;
        }
        return (cell.column() * cell.column() * 3 + cell.row() * (cell.column() + 7)) % 13 == 0 ? 2 : 1;
    }

    MazeView<Ground> cells() {
        return cells;
    }

    void draw(Canvas canvas, int now) {
        canvas.add(SOIL);
        canvas.add(cells.drawable());
        Cell apple = garden.apple();
        if (apple != null) {
            canvas.sprite(Art.APPLE.withFrame(now / 20 % 2), cells.x(apple), cells.y(apple));
        }
        Cell star = garden.star();
        if (star != null) {
            drawStar(canvas, cells.x(star), cells.y(star), now);
        }
        snakes.draw(canvas, now);
    }

    /** The bar under the star, or the digit in a small terminal, shows the time that it has left. */
    private void drawStar(Canvas canvas, int x, int y, int now) {
        int left = garden.starSteps();
        Color color = left < 2 * Game.SECOND && now % 16 < 8 ? Color.ORANGE : Color.YELLOW;
        Glyph countdown = Glyph.of("*" + (left + Game.SECOND - 1) / Game.SECOND, Color.BLACK);
        canvas.sprite(Art.STAR.withFrame(now / 10 % 2).withGlyph(countdown.withBackground(color)), x, y);
        int width = 2 + 22 * left / Garden.STAR_STEPS;
        canvas.add(
                Rect.of(x + (TILE - width) / 2, y + TILE + 1, width, 2, color).withGlyph(Glyph.NONE));
    }
}
