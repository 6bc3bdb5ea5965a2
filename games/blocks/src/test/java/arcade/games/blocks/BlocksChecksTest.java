package arcade.games.blocks;

import arcade.games.testing.GameChecks;

class BlocksChecksTest extends GameChecks<BlocksGame> {
    BlocksChecksTest() {
        super(BlocksGame::new, () -> new BlocksBot(7));
    }

    @Override
    protected int level(BlocksGame game) {
        return ((Marathon) game.contest()).level();
    }
}
