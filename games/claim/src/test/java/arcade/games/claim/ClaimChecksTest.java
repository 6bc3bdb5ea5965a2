package arcade.games.claim;

import arcade.games.testing.GameChecks;

class ClaimChecksTest extends GameChecks<ClaimGame> {
    ClaimChecksTest() {
        super(ClaimGame::new, ClaimBot::new);
    }
}
