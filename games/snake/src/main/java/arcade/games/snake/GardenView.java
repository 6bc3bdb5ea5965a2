package arcade.games.snake;

import static arcade.kit.maze.MazeView.TILE;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.kit.Canvas;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.MazeView;
import arcade.kit.show.StatusBar;
import java.util.List;

/** Draws a garden, and changes nothing in it. */
final class GardenView {
    private static final Rect SOIL = Rect.of(0, 0, Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, Color.NIGHT);

    /** How far the snake sees at night, in cells. */
    private static final int SIGHT = 8;

    private final Garden garden;
    private final boolean night;
    private final List<String> tags;
    private final List<Cell> holes;
    private final MazeView<Ground> cells;
    private final SnakeView snakes;

    GardenView(Garden garden, Level level, List<String> tags) {
        this.garden = garden;
        this.tags = tags;
        night = level.twist() == Level.Twist.NIGHT;
        holes = garden.maze().findAll(Ground.HOLE);
        cells = new MazeView<>(garden.maze(), 0, StatusBar.HEIGHT)
                .showJoined(Ground.WALL, Art.wall(level))
                .show(Ground.GRASS, Art.grass(level), GardenView::patch)
                .show(Ground.ICE, FeatureArt.ICE, GardenView::patch)
                .show(Ground.TOADSTOOL, FeatureArt.TOADSTOOL)
                .show(Ground.GATE_OPEN, FeatureArt.GATE_OPEN)
                .show(Ground.GATE_SHUT, FeatureArt.GATE_SHUT)
                .show(Ground.WARNING, FeatureArt.WARNING);
        snakes = new SnakeView(garden, cells);
    }

    /** Chooses a chequer, with a third look on a scattering of its light squares. */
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
        garden.feature(Beetles.class).ifPresent(beetles -> drawBeetles(canvas, beetles));
        if (night && garden.steps() > 0) {
            drawDarkness(canvas);
        }
        Cell apple = garden.apple();
        if (apple != null) {
            canvas.sprite(Art.APPLE.withFrame(now / 20 % 2), cells.x(apple), cells.y(apple));
        }
        garden.feature(Prize.class).ifPresent(prize -> drawPrize(canvas, prize, now));
        snakes.draw(canvas, now);
        for (Cell hole : holes) {
            canvas.sprite(FeatureArt.HOLE, cells.x(hole), cells.y(hole));
        }
        for (int index = 0; index < tags.size(); index++) {
            drawTag(canvas, garden.snakes().get(index));
        }
    }

    private void drawBeetles(Canvas canvas, Beetles beetles) {
        // A beetle hurries into its cell, so that it is never far from where it counts.
        int behind = Math.max(0, TILE - 3 * TILE * (garden.steps() % Beetles.PACE + 1) / Beetles.PACE);
        for (Beetles.Beetle beetle : beetles.all()) {
            Direction facing = beetle.facing();
            int lag = beetle.moved() ? behind : 0;
            canvas.sprite(
                    FeatureArt.BEETLE.withFrame(garden.steps() / 8 % 2).withRotation(facing.degrees()),
                    cells.x(beetle.cell()) - facing.dx() * lag,
                    cells.y(beetle.cell()) - facing.dy() * lag);
        }
    }

    /** Covers each row left and right of a circle round the head. */
    private void drawDarkness(Canvas canvas) {
        Cell head = garden.snakes().get(0).head();
        for (int row = 0; row < garden.maze().rows(); row++) {
            int down = row - head.row();
            int squared = SIGHT * SIGHT + SIGHT - down * down;
            int reach = squared < 0 ? -1 : (int) StrictMath.sqrt(squared);
            int left = Math.max(0, cells.x(head) - reach * TILE);
            int right = Math.min(SOIL.width(), cells.x(head) + (reach + 1) * TILE);
            int y = cells.y(new Cell(0, row));
            canvas.rect(0, y, left, TILE, Color.BLACK);
            canvas.rect(right, y, SOIL.width() - right, TILE, Color.BLACK);
        }
    }

    /** The bar under the prize, or the digit in a small terminal, shows the time that it has left. */
    private void drawPrize(Canvas canvas, Prize prize, int now) {
        Cell cell = prize.cell();
        if (cell == null) {
            return;
        }
        Color color = prize.secondsLeft() <= 2 && now % 16 < 8 ? Color.ORANGE : Color.YELLOW;
        Sprite sprite =
                prize.isMouse() ? FeatureArt.MOUSE.withRotation(prize.facing().degrees()) : Art.STAR;
        Glyph countdown = Glyph.of((prize.isMouse() ? "~" : "*") + prize.secondsLeft(), Color.BLACK)
                .withBackground(prize.isMouse() ? Color.SILVER : color);
        canvas.sprite(sprite.withFrame(now / 10 % 2).withGlyph(countdown), cells.x(cell), cells.y(cell));
        int width = 2 + 22 * prize.stepsLeft() / Prize.STEPS;
        canvas.add(Rect.of(cells.centerX(cell) - width / 2, cells.y(cell) + TILE + 1, width, 2, color)
                .withGlyph(Glyph.NONE));
    }

    /** Names a person's snake on its neck, where the tag hides nothing else. */
    private void drawTag(Canvas canvas, Snake snake) {
        if (snake.isGone()) {
            return;
        }
        Cell neck = snake.body().get(1).cell();
        canvas.rect(cells.x(neck), cells.y(neck), TILE, TILE, Color.WHITE);
        canvas.text(tags.get(snake.index()), cells.x(neck), cells.y(neck), Color.BLACK);
    }
}
