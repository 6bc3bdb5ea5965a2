package arcade.games.muncher;

import arcade.games.testing.GameChecks;

class MuncherChecksTest extends GameChecks<MuncherGame> {
    MuncherChecksTest() {
        super(MuncherGame::new, MuncherBot::new);
    }
}
