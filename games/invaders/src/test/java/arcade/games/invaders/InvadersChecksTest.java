package arcade.games.invaders;

import arcade.api.GameMode;
import arcade.games.testing.GameChecks;

class InvadersChecksTest extends GameChecks<InvadersGame> {
    InvadersChecksTest() {
        super(InvadersGame::new, InvadersBot::new, game -> game.level() - 1);
    }

    @Override
    protected int pictureStep(GameMode mode) {
        return MINUTE / 9;
    }
}
