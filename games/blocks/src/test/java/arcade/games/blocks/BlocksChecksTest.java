package arcade.games.blocks;

import arcade.games.testing.GameChecks;

class BlocksChecksTest extends GameChecks<BlocksGame> {
    BlocksChecksTest() {
        super(BlocksGame::new, BlocksBot::new, BlocksChecksTest::progress);
    }

    private static double progress(BlocksGame game) {
        return game.mode() instanceof Versus versus
                ? versus.wins(0)
                : game.mode().fields().get(0).lines() / 10.0;
    }
}
