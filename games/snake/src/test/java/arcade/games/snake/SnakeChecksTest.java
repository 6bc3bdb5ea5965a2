package arcade.games.snake;

import arcade.games.testing.GameChecks;

class SnakeChecksTest extends GameChecks<SnakeGame> {
    SnakeChecksTest() {
        super(SnakeGame::new, SnakeBot::new);
    }
}
