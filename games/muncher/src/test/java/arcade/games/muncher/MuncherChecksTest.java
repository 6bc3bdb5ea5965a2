package arcade.games.muncher;

import arcade.games.testing.Bot;
import arcade.games.testing.GameChecks;

class MuncherChecksTest extends GameChecks<MuncherGame> {
    @Override
    protected MuncherGame newGame() {
        return new MuncherGame();
    }

    @Override
    protected Bot<MuncherGame> newBot() {
        return new MuncherBot();
    }

    @Override
    protected boolean hasClearedFirstLevel(MuncherGame game) {
        return game.level() > 1;
    }
}
