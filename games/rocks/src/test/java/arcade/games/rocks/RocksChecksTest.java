package arcade.games.rocks;

import arcade.api.GameMode;
import arcade.games.testing.GameChecks;
import arcade.kit.Game;

class RocksChecksTest extends GameChecks<RocksGame> {
    RocksChecksTest() {
        super(
                RocksGame::new,
                RocksBot::new,
                game -> game.mode() instanceof Duel duel ? duel.wins(1) : game.level() - 1);
    }

    @Override
    protected int pictureStep(GameMode mode) {
        return 5 * Game.SECOND;
    }
}
