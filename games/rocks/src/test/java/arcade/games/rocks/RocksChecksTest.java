package arcade.games.rocks;

import arcade.games.testing.Bot;
import arcade.games.testing.GameChecks;

class RocksChecksTest extends GameChecks<RocksGame> {
    @Override
    protected RocksGame newGame() {
        return new RocksGame();
    }

    @Override
    protected Bot<RocksGame> newBot() {
        return new RocksBot();
    }

    @Override
    protected boolean hasClearedFirstLevel(RocksGame game) {
        return game.level() > 1;
    }
}
