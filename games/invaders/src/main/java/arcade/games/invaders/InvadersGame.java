package arcade.games.invaders;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.show.Effects;
import arcade.kit.show.Jingles;
import arcade.kit.show.ReadyScreen;
import arcade.kit.show.StatusBar;
import java.util.ArrayList;
import java.util.List;

/**
 * A run of Invaders: waves and lives, around the {@link Battle} that has the rules.
 *
 * <p>A bomb or a diver costs a life, and a formation that lands costs them all.
 */
public final class InvadersGame extends Game {
    static final int LIVES = 3;

    /** The score for the first extra life. Each further one takes twice the score of the last. */
    static final int FIRST_EXTRA_LIFE = 8000;

    private static final Header HEADER = Header.game(MAGIC, "invaders", "Invaders")
            .withDescription(
                    "Hold the line as the formation closes in. Hits in a row multiply your score; a miss starts it over.")
            .withControl("Move", Button.LEFT, Button.RIGHT)
            .withControl("Fire", Button.A)
            .withLatchedDirections(Button.LEFT, Button.RIGHT)
            .withDemo("demo.txt", 1);

    private static final int PAUSE = 3 * SECOND / 2;

    private final ReadyScreen ready = new ReadyScreen(HEADER, Color.MAGENTA);
    private final StatusBar status = new StatusBar(HEADER);
    private final Effects effects = new Effects(HEADER);
    private final Streak streak = new Streak();
    private final Feedback feedback = new Feedback(this, effects, status, streak);
    private int lives = LIVES;
    private long nextLife = FIRST_EXTRA_LIFE;
    private boolean triggerPulled;
    private Battle battle;
    private BattleView view;

    @Override
    public Header getHeader() {
        return HEADER;
    }

    @Override
    protected List<Resource> resources() {
        List<Resource> all = new ArrayList<>(Art.resources());
        all.addAll(AlienArt.resources());
        all.addAll(Scenery.resources());
        all.addAll(Sounds.resources());
        all.addAll(Jingles.resources());
        return all;
    }

    @Override
    protected void start() {
        muster(1);
    }

    @Override
    protected void step() {
        effects.step();
        if (ready.step(this)) {
            announceWave();
        }
        if (ready.isShowing()) {
            return;
        }
        // A tap during a hit pause is kept for the step after it.
        triggerPulled |= wasPressed(Button.A);
        if (feedback.holdsStill()) {
            return;
        }
        boolean trigger = triggerPulled || (isHeld(Button.A) && battle.cannon().isLoaded());
        triggerPulled = false;
        for (News news : battle.step(axisX(), trigger)) {
            award(news.points());
            feedback.announce(news, battle);
            view.mark(news, steps());
            switch (news.kind()) {
                case CLEARED -> winWave(news.points());
                case CANNON_LOST -> loseLives(1);
                case INVADED -> loseLives(lives);
                default -> {}
            }
        }
        feedback.follow(battle);
    }

    @Override
    protected void draw(Canvas canvas) {
        if (ready.isShowing()) {
            view.drawBeforeTheStart(canvas, steps());
        } else {
            view.draw(canvas, steps());
        }
        effects.draw(canvas);
        ready.draw(canvas);
        status.draw(canvas, this, battle.level().number(), lives);
    }

    private void muster(int wave) {
        battle = new Battle(new Level(wave), streak, random().nextLong());
        view = new BattleView(battle);
    }

    private void announceWave() {
        Level level = battle.level();
        effects.banner("WAVE " + level.number(), level.name(), level.horizon(), Battle.OPENING);
    }

    private void award(int points) {
        addScore(points);
        if (score() >= nextLife && !battle.isCannonLost()) {
            nextLife *= 2;
            lives++;
            play(Jingles.EXTRA_LIFE);
            effects.popUp("EXTRA LIFE", battle.cannon().centerX(), Shield.TOP, Color.PINK);
        }
    }

    private void winWave(int bonus) {
        String detail = "ACCURACY " + battle.accuracy() + "%   BONUS " + bonus;
        after(SECOND / 2, () -> {
            play(Jingles.LEVEL_CLEAR);
            effects.banner("CLEAR!", detail, Color.LIME, PAUSE);
        });
        after(SECOND / 2 + PAUSE, this::nextWave);
    }

    private void nextWave() {
        double x = battle.cannon().x();
        muster(battle.level().number() + 1);
        battle.cannon().place(x, Cannon.TOP);
        announceWave();
    }

    private void loseLives(int count) {
        lives -= count;
        if (lives > 0) {
            after(PAUSE, battle::replaceCannon);
        } else {
            after(SECOND / 2, () -> play(Jingles.GAME_OVER));
            after(SECOND / 2 + PAUSE, this::gameOver);
        }
    }

    Battle battle() {
        return battle;
    }

    int lives() {
        return lives;
    }
}
