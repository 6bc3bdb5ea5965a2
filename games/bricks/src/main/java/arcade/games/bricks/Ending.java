package arcade.games.bricks;

import arcade.api.Align;
import arcade.api.Color;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.Steps;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import arcade.kit.maze.MazeView;
import arcade.kit.show.StatusBar;
import java.util.List;

/** After the warden: a wall over the whole screen falls from the middle outwards, and behind it the sun is rising. */
final class Ending {
    static final int LIFE_BONUS = 10_000;

    /** The steps until its tune is over. */
    static final int STEPS = 9 * Game.SECOND;

    private static final int COLUMNS = Header.DEFAULT_WIDTH / Wall.BRICK_WIDTH;
    private static final int ROWS = (Header.DEFAULT_HEIGHT - StatusBar.HEIGHT) / Wall.BRICK_HEIGHT;
    private static final int MIDDLE = Header.DEFAULT_WIDTH / 2;
    private static final int LINE = Text.CELL_HEIGHT;
    private static final int WORDS_STEP = 5 * Game.SECOND / 2;
    private static final List<Color> FIREWORKS = List.of(Color.YELLOW, Color.PINK, Color.CYAN, Color.LIME);

    private final BricksGame game;
    private final int from;
    private final MazeView<Brick> wall;
    private final List<String> tally;

    /** Begins it. */
    Ending(BricksGame game) {
        this.game = game;
        from = game.steps();
        wall = new MazeView<>(
                        Maze.filled(COLUMNS, ROWS, Brick.VIOLET),
                        0,
                        StatusBar.HEIGHT,
                        Wall.BRICK_WIDTH,
                        Wall.BRICK_HEIGHT)
                .show(Brick.VIOLET, BrickArt.sprite(Brick.VIOLET));
        tally = List.of(
                game.bricksBroken() + " BRICKS IN " + GameMode.ScoreFormat.TIME.format(Steps.toMillis(from)),
                "BONUS FOR LIVES " + game.lives() + " × " + LIFE_BONUS);
        for (Cell cell : wall.maze().findAll(Brick.VIOLET)) {
            int across = wall.centerX(cell) - MIDDLE;
            int down = wall.centerY(cell) - Header.DEFAULT_HEIGHT / 2;
            int delay = (int) StrictMath.sqrt(across * across + down * down) / 3
                    + game.random().nextInt(20, 40);
            game.after(delay, () -> topple(cell));
        }
        for (int rocket = 0; rocket < 16; rocket++) {
            int x = rocket % 2 == 0 ? 40 + rocket * 37 % 110 : 600 - rocket * 41 % 110;
            int y = 60 + rocket * 53 % 130;
            Color color = FIREWORKS.get(rocket % FIREWORKS.size());
            game.after(WORDS_STEP + 30 * rocket, () -> game.effects().burst(x, y, 40, color, Color.WHITE));
        }
        game.status().setNote("DAYBREAK", Color.YELLOW);
        game.feedback().playFinale();
    }

    private void topple(Cell cell) {
        wall.maze().set(cell, Brick.NONE);
        game.effects().burst(wall.centerX(cell), wall.centerY(cell), 1, Color.VIOLET);
    }

    void draw(Canvas canvas) {
        canvas.add(Sprite.of(Scenes.DAYBREAK, 0, 0).withScale(2));
        int age = game.steps() - from;
        if (age < WORDS_STEP + Game.SECOND / 2) {
            canvas.add(wall.drawable());
            return;
        }
        canvas.add(Rect.of(MIDDLE - 192, 2 * LINE, 384, 6 * LINE, Color.NIGHT.withAlpha(170)));
        canvas.add(Text.of("THE LAST WALL IS DOWN", MIDDLE, 5 * LINE / 2, Color.YELLOW)
                .withScale(2)
                .withAlign(Align.CENTER));
        for (int line = 0; line < tally.size() && age > WORDS_STEP + (line + 1) * Game.SECOND; line++) {
            canvas.add(Text.of(tally.get(line), MIDDLE, (5 + line) * LINE, Color.WHITE)
                    .withAlign(Align.CENTER));
        }
    }
}
