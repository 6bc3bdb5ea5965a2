package arcade.games.claim;

import arcade.games.testing.Bot;
import arcade.games.testing.GameChecks;

class ClaimChecksTest extends GameChecks<ClaimGame> {
    @Override
    protected ClaimGame newGame() {
        return new ClaimGame();
    }

    @Override
    protected Bot<ClaimGame> newBot() {
        return new ClaimBot();
    }

    @Override
    protected boolean hasClearedFirstLevel(ClaimGame game) {
        return game.level() > 1;
    }
}
