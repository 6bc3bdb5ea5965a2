package arcade.games.muncher;

import arcade.api.GameMode;
import arcade.games.testing.GameChecks;
import arcade.kit.Game;

class MuncherChecksTest extends GameChecks<MuncherGame> {
    MuncherChecksTest() {
        super(MuncherGame::new, MuncherBot::new, MuncherChecksTest::progress);
    }

    @Override
    protected int stepLimit(GameMode mode) {
        return mode.id().equals(MuncherGame.HAUNT) ? 100 * Game.SECOND : 2 * MINUTE;
    }

    /** Returns the levels cleared or, among friends, player 1's points in units of a whole turn's dots. */
    private static double progress(MuncherGame game) {
        return game.mode() instanceof Haunt ? game.pointsOf(1) / 2500.0 : game.level() - 1;
    }
}
