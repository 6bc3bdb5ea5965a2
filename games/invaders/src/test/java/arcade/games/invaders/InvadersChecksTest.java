package arcade.games.invaders;

import arcade.games.testing.GameChecks;

class InvadersChecksTest extends GameChecks<InvadersGame> {
    InvadersChecksTest() {
        super(InvadersGame::new, InvadersBot::new);
    }
}
