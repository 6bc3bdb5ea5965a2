package arcade.games.blast;

import arcade.api.GameMode;
import arcade.games.testing.GameChecks;

class BlastChecksTest extends GameChecks<BlastGame> {
    BlastChecksTest() {
        super(BlastGame::new, BlastBot::new, BlastChecksTest::progress);
    }

    private static double progress(BlastGame game) {
        return game.mode() instanceof Battle battle ? battle.wins(0) : ((Hunt) game.mode()).cleared();
    }

    @Override
    protected int stepLimit(GameMode mode) {
        return mode.judging() == GameMode.Judging.WINNER ? 4 * MINUTE / 3 : 2 * MINUTE;
    }
}
