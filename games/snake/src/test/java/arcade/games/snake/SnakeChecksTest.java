package arcade.games.snake;

import arcade.api.GameMode;
import arcade.games.testing.GameChecks;
import arcade.kit.Game;
import arcade.kit.show.ClassicGame;

class SnakeChecksTest extends GameChecks<SnakeGame> {
    SnakeChecksTest() {
        super(
                SnakeGame::new,
                SnakeBot::new,
                game -> game.mode() instanceof Duel duel ? duel.wins(0) : game.level() - 1);
    }

    @Override
    protected int pictureStep(GameMode mode) {
        return mode.id().equals("duel") ? ClassicGame.PAUSE + ClosingWalls.START + 5 * Game.SECOND : MINUTE / 4;
    }
}
