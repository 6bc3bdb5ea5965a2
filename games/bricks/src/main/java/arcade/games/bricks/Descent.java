package arcade.games.bricks;

import arcade.api.Color;
import arcade.kit.Game;
import arcade.kit.maze.Maze;
import arcade.kit.show.Gauge;
import arcade.kit.show.Jingles;

/**
 * One wall without end, which comes down a row at a time, faster with each level. If it is pushed over the line, that
 * costs a life and its lower half.
 */
final class Descent implements Mode {
    /** The rows above the line. */
    static final int ROWS = 16;

    /** For each player. */
    static final int BRICKS_A_LEVEL = 60;

    static final int LEVEL_BONUS = 250;

    private static final int FIRST_ROWS = 6;
    private static final int GAUGE = 8;

    /** With fewer bricks than this, rows hurry in. */
    private static final int THIN = 24;

    private static final int HURRY = 6;

    private final BricksGame game;
    private final Rows rows;
    private int waited;

    Descent(BricksGame game) {
        this.game = game;
        rows = new Rows(game.random());
    }

    @Override
    public Court firstCourt() {
        Wall wall = new Wall(Maze.filled(Wall.COLUMNS, ROWS, Brick.NONE));
        for (int row = 0; row < FIRST_ROWS; row++) {
            wall.lower(rows.next(1));
        }
        game.feedback().introduce("LEVEL 1", "KEEP THE WALL ABOVE THE LINE", Level.numbered(1));
        return new Court(wall, 1, game.context().players(), game.random());
    }

    /** Returns the steps from one row to the next. Two players get half as many rows again. */
    static int rowSteps(int level, int players) {
        return 2 * 110 * Game.SECOND / (8 + level) / (1 + players);
    }

    @Override
    public void update(Court court) {
        if (toGo(court) <= 0) {
            nextLevel(court);
        }
        Wall wall = court.wall();
        int due = rowSteps(game.level(), game.context().players());
        if (court.canLowerWall()) {
            waited += wall.standing() < THIN && !wall.reaches(ROWS - FIRST_ROWS) ? HURRY : 1;
            if (waited >= due) {
                waited = 0;
                lower(court);
            }
        }
        Color color = wall.reaches(ROWS - 2) ? Color.RED : Color.GRAY;
        game.status().setNote("NEXT ROW " + Gauge.bar(GAUGE * waited / due, GAUGE), color);
    }

    private void lower(Court court) {
        if (court.wall().reaches(ROWS - 1)) {
            game.feedback().crumble(court.wall().clearFrom(ROWS / 2));
            game.wreck();
        } else {
            court.lowerWall(rows.next(game.level()));
        }
    }

    private void nextLevel(Court court) {
        game.sharePoints(LEVEL_BONUS * game.level());
        game.levelUp();
        court.setLevel(game.level());
        Level level = Level.numbered(game.level());
        boolean novel = game.level() < Level.values().length;
        game.play(Jingles.LEVEL_CLEAR);
        game.feedback().introduce("LEVEL " + game.level(), novel ? level.hint() : "FASTER", level);
    }

    @Override
    public void lifeLost() {
        waited = 0;
    }

    @Override
    public int toGo(Court court) {
        return BRICKS_A_LEVEL * game.context().players() * game.level() - game.bricksBroken();
    }
}
