package arcade.games.rocks;

import arcade.games.testing.GameChecks;

class RocksChecksTest extends GameChecks<RocksGame> {
    RocksChecksTest() {
        super(
                RocksGame::new,
                RocksBot::new,
                game -> game.mode() instanceof Duel duel ? duel.wins(1) : game.level() - 1);
    }
}
