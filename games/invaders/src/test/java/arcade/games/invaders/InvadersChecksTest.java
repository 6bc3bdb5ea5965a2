package arcade.games.invaders;

import arcade.games.testing.Bot;
import arcade.games.testing.GameChecks;

class InvadersChecksTest extends GameChecks<InvadersGame> {
    @Override
    protected InvadersGame newGame() {
        return new InvadersGame();
    }

    @Override
    protected Bot<InvadersGame> newBot() {
        return new InvadersBot();
    }

    @Override
    protected boolean hasClearedFirstLevel(InvadersGame game) {
        return game.battle().level().number() > 1;
    }
}
