package arcade.games.invaders;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.kit.Canvas;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Jingles;
import java.util.List;

/**
 * A run of Invaders: waves and lives, around the {@link Battle} that has the rules.
 *
 * <p>A bomb or a diver costs a life, and a formation that lands costs them all.
 */
public final class InvadersGame extends ClassicGame {
    /** The score for the first extra life. Each further one takes twice the score of the last. */
    private static final int FIRST_EXTRA_LIFE = 8000;

    private static final Header HEADER = Header.game(MAGIC, "invaders", "Invaders")
            .withDescription(
                    "Hold the line as the formation closes in. Hits in a row multiply your score; a miss starts it over.")
            .withControl("Move", Button.LEFT, Button.RIGHT)
            .withControl("Fire", Button.A)
            .withLatchedDirections(Button.LEFT, Button.RIGHT)
            .withDemo("demo.txt", 1);

    private final Streak streak = new Streak();
    private final Feedback feedback = new Feedback(this, streak);
    private long nextLife = FIRST_EXTRA_LIFE;
    private boolean triggerPulled;
    private Battle battle;
    private BattleView view;

    public InvadersGame() {
        super(HEADER, Color.MAGENTA);
    }

    @Override
    protected List<List<Resource>> assets() {
        return List.of(Art.resources(), AlienArt.resources(), Scenery.resources(), Sounds.resources());
    }

    @Override
    protected void start() {
        muster();
    }

    @Override
    protected void begin() {
        announceWave();
    }

    @Override
    protected void update() {
        // A tap during a hit pause is kept for the step after it.
        triggerPulled |= wasPressed(Button.A);
        if (isHeldStill()) {
            return;
        }
        boolean trigger = triggerPulled || (isHeld(Button.A) && battle.cannon().isLoaded());
        triggerPulled = false;
        for (News news : battle.step(axisX(), trigger)) {
            award(news.points());
            feedback.announce(news, battle);
            view.mark(news, steps());
            switch (news.kind()) {
                case DIVER_SHOT -> holdStill(3);
                case SAUCER_SHOT -> holdStill(6);
                case CLEARED -> winWave(news.points());
                case CANNON_LOST -> loseLife(PAUSE, battle::replaceCannon, SECOND / 2);
                case INVADED -> {
                    addLives(-lives());
                    endAfter(SECOND / 2);
                }
                default -> {}
            }
        }
        feedback.follow(battle);
    }

    @Override
    protected void drawField(Canvas canvas) {
        if (ready().isShowing()) {
            view.drawBeforeTheStart(canvas, steps());
        } else {
            view.draw(canvas, steps());
        }
    }

    private void muster() {
        battle = new Battle(new Level(level()), streak, random().nextLong());
        view = new BattleView(battle);
    }

    private void announceWave() {
        Level wave = battle.level();
        effects().banner("WAVE " + wave.number(), wave.name(), wave.horizon(), Battle.OPENING);
    }

    private void award(int points) {
        addScore(points);
        if (score() >= nextLife && !battle.isCannonLost()) {
            nextLife *= 2;
            awardLife(0);
            effects().popUp("EXTRA LIFE", battle.cannon().centerX(), Shield.TOP, Color.PINK);
        }
    }

    private void winWave(int bonus) {
        String detail = "ACCURACY " + battle.accuracy() + "%   BONUS " + bonus;
        after(SECOND / 2, () -> {
            play(Jingles.LEVEL_CLEAR);
            effects().banner("CLEAR!", detail, Color.LIME, PAUSE);
        });
        after(SECOND / 2 + PAUSE, this::nextWave);
    }

    private void nextWave() {
        double x = battle.cannon().x();
        levelUp();
        muster();
        battle.cannon().place(x, Cannon.TOP);
        announceWave();
    }

    Battle battle() {
        return battle;
    }
}
