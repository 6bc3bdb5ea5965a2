package arcade.games.summit;

import arcade.api.GameMode;
import arcade.games.testing.GameChecks;

class SummitChecksTest extends GameChecks<SummitGame> {
    SummitChecksTest() {
        super(SummitGame::new, player -> new SummitBot(), SummitChecksTest::progress);
    }

    /** Returns the levels cleared, and the share of the next one's width that lies behind the climber. */
    private static double progress(SummitGame game) {
        if (game.scene() instanceof Stage stage) {
            return game.cleared()
                    + stage.climb().climber().x() / (stage.climb().level().columns() * Tile.SIZE);
        }
        return game.cleared();
    }

    @Override
    protected int stepLimit(GameMode mode) {
        return 5 * MINUTE / 4;
    }

    /** Nothing harms a climber who stays at the start. */
    @Override
    protected boolean endsUnplayed(GameMode mode) {
        return false;
    }
}
