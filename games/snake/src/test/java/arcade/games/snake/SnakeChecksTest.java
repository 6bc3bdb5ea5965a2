package arcade.games.snake;

import arcade.games.testing.Bot;
import arcade.games.testing.GameChecks;

class SnakeChecksTest extends GameChecks<SnakeGame> {
    @Override
    protected SnakeGame newGame() {
        return new SnakeGame();
    }

    @Override
    protected Bot<SnakeGame> newBot() {
        return new SnakeBot();
    }

    @Override
    protected boolean hasClearedFirstLevel(SnakeGame game) {
        return game.level() > 1;
    }
}
