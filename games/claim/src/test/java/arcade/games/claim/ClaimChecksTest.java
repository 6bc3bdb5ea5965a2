package arcade.games.claim;

import arcade.api.GameMode;
import arcade.games.testing.GameChecks;

class ClaimChecksTest extends GameChecks<ClaimGame> {
    ClaimChecksTest() {
        super(ClaimGame::new, ClaimBot::new, ClaimChecksTest::progress);
    }

    @Override
    protected int stepLimit(GameMode mode) {
        return 2 * MINUTE;
    }

    private static double progress(ClaimGame game) {
        return game.mode() instanceof Duel duel ? duel.wins(1) : game.level() - 1;
    }
}
