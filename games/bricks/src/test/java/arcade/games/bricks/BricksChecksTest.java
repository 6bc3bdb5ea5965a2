package arcade.games.bricks;

import arcade.games.testing.Bot;
import arcade.games.testing.GameChecks;

class BricksChecksTest extends GameChecks<BricksGame> {
    @Override
    protected BricksGame newGame() {
        return new BricksGame();
    }

    @Override
    protected Bot<BricksGame> newBot() {
        return new BricksBot();
    }

    @Override
    protected boolean hasClearedFirstLevel(BricksGame game) {
        return game.level() > 1;
    }
}
