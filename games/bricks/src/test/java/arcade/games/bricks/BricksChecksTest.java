package arcade.games.bricks;

import arcade.games.testing.GameChecks;

class BricksChecksTest extends GameChecks<BricksGame> {
    BricksChecksTest() {
        super(BricksGame::new, BricksBot::new, game -> game.level() - 1);
    }
}
