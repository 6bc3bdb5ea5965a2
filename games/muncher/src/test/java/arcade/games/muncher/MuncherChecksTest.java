package arcade.games.muncher;

import arcade.games.testing.GameChecks;

class MuncherChecksTest extends GameChecks<MuncherGame> {
    MuncherChecksTest() {
        super(MuncherGame::new, MuncherBot::new, MuncherChecksTest::progress);
    }

    /** Returns the levels cleared or, among friends, player 1's points in units of a whole turn's dots. */
    private static double progress(MuncherGame game) {
        return game.contest() instanceof Haunt ? game.pointsOf(1) / 2500.0 : game.level() - 1;
    }
}
