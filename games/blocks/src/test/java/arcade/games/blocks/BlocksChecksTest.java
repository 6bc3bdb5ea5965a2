package arcade.games.blocks;

import arcade.games.testing.GameChecks;

class BlocksChecksTest extends GameChecks<BlocksGame> {
    BlocksChecksTest() {
        super(BlocksGame::new, BlocksBot::new);
    }

    @Override
    protected int level(BlocksGame game) {
        return ((Marathon) game.contest()).level();
    }
}
