package arcade.games.bricks;

import arcade.api.Color;
import arcade.kit.Game;

/** The twelve walls, one after the other, and then the {@link Ending}. */
final class Journey implements Mode {
    static final int WALL_BONUS = 500;

    private static final int BANNER_STEPS = 2 * Game.SECOND;

    private final BricksGame game;
    private boolean flawless = true;

    Journey(BricksGame game) {
        this.game = game;
    }

    @Override
    public Court firstCourt() {
        return build();
    }

    private Court build() {
        Level level = Level.numbered(game.level());
        Court court =
                new Court(new Wall(level.bricks()), game.level(), game.context().players(), game.random());
        if (level == Level.WARDEN) {
            court.addWarden();
        }
        game.status().setNote(level.name(), level.color());
        game.feedback().introduce(level == Level.WARDEN ? "THE WARDEN" : "WALL " + game.level(), level.hint(), level);
        return court;
    }

    @Override
    public void update(Court court) {
        if (!court.isCleared()) {
            return;
        }
        Level level = Level.numbered(game.level());
        int bonus = WALL_BONUS * game.level() * (flawless ? 2 : 1);
        game.pause();
        game.sharePoints(bonus);
        game.feedback().celebrate(level.color());
        game.effects().banner(flawless ? "FLAWLESS!" : "CLEAR!", "BONUS " + bonus, Color.LIME, BANNER_STEPS);
        game.after(BANNER_STEPS, level == Level.WARDEN ? game::showEnding : this::nextWall);
    }

    private void nextWall() {
        flawless = true;
        game.levelUp();
        game.playIn(build());
    }

    @Override
    public void lifeLost() {
        flawless = false;
    }

    @Override
    public int toGo(Court court) {
        return court.warden().map(Warden::health).orElse(court.wall().standing());
    }
}
