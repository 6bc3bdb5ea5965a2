package arcade.games.rocks;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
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
 * A run of Rocks: levels and lives around the {@link Belt}. Every third level cleared gives a life.
 *
 * <p>No direction latches in a terminal. The ship coasts while it fires, and a latched turn would only spin it.
 */
public final class RocksGame extends Game {
    static final int LIVES = 3;

    private static final Header HEADER = Header.game(MAGIC, "rocks", "Rocks")
            .withDescription("Split rocks, dodge saucers, and fly out for the crystals that multiply your score.")
            .withControl("Thrust", Button.UP)
            .withControl("Brake", Button.DOWN)
            .withControl("Turn", Button.LEFT, Button.RIGHT)
            .withControl("Fire", Button.A)
            .withControl("Warp", Button.B)
            .withDemo("demo.txt", 1);
    private static final int PAUSE = 3 * SECOND / 2;
    private static final int GAUGE_MARKS = 5;

    private final ReadyScreen ready = new ReadyScreen(HEADER, Color.CYAN);
    private final StatusBar status = new StatusBar(HEADER);
    private final Effects effects = new Effects(HEADER);
    private final Show show = new Show(this, effects);
    private int lives = LIVES;
    private int level = 1;
    private int levelSteps;
    private int hitPause;
    private boolean betweenLevels;
    private int shownMultiplier;
    private int shownMarks;
    private boolean shownWarp;
    private Belt belt;

    @Override
    public Header getHeader() {
        return HEADER;
    }

    @Override
    protected List<Resource> resources() {
        List<Resource> all = new ArrayList<>(Art.resources());
        all.add(Sky.resource());
        all.addAll(Sounds.resources());
        all.addAll(Jingles.resources());
        return all;
    }

    @Override
    protected void start() {
        belt = new Belt(newWorld(Belt.WIDTH, Belt.HEIGHT), this::hear);
        belt.fill(new Level(level));
    }

    @Override
    protected void handle(Event event) {
        for (Button button : HEADER.controls().keySet()) {
            if (event.pressed(button)) {
                belt.press(button);
            } else if (event.released(button)) {
                belt.release(button);
            }
        }
    }

    @Override
    protected void step() {
        effects.step();
        if (ready.step(this)) {
            belt.launch();
        }
        world().setPaused(hitPause > 0);
        if (hitPause > 0) {
            hitPause--;
        } else if (!ready.isShowing()) {
            belt.step();
            show.step(belt, levelSteps++);
            if (belt.isCleared() && !betweenLevels && lives > 0) {
                winLevel();
            }
            updateNote();
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        canvas.add(Sky.SPRITE);
        show.drawExhaust(canvas);
        world().draw(canvas);
        canvas.shift(0, StatusBar.HEIGHT);
        effects.draw(canvas);
        ready.draw(canvas);
        status.draw(canvas, this, level, lives);
    }

    private void hear(News news) {
        addScore(news.points());
        show.announce(news);
        if (news.body() instanceof Ship && news.kind() == News.Kind.DESTROYED) {
            loseLife();
        } else if (news.body() instanceof Saucer && news.points() > 0) {
            hitPause = 5;
        }
    }

    private void loseLife() {
        hitPause = 10;
        if (--lives > 0) {
            after(2 * SECOND, belt::launch);
        } else {
            after(SECOND, () -> play(Jingles.GAME_OVER));
            after(SECOND + PAUSE, this::gameOver);
        }
    }

    private void winLevel() {
        betweenLevels = true;
        belt.standDown();
        int bonus = 250 * level;
        addScore(bonus);
        boolean extraLife = level % 3 == 0;
        if (extraLife) {
            lives++;
            after(SECOND, () -> play(Jingles.EXTRA_LIFE));
        }
        play(Jingles.LEVEL_CLEAR);
        effects.flash(Color.CYAN);
        effects.banner("CLEAR!", "BONUS " + bonus + (extraLife ? " AND A LIFE" : ""), RockArt.colorOf(level), PAUSE);
        after(PAUSE + SECOND / 2, this::nextLevel);
    }

    private void nextLevel() {
        betweenLevels = false;
        levelSteps = 0;
        belt.fill(new Level(++level));
        belt.ship().ifPresent(ship -> ship.protect(SECOND));
        effects.popUp("LEVEL " + level, Belt.WIDTH / 2.0, 96, RockArt.colorOf(level));
    }

    /** Shows the multiplier, a gauge of its time, and whether the warp is charged. */
    private void updateNote() {
        int marks = (GAUGE_MARKS * belt.multiplierLeft() + Belt.MULTIPLIER_STEPS - 1) / Belt.MULTIPLIER_STEPS;
        boolean warp = belt.ship().filter(Ship::canWarp).isPresent();
        if (marks != shownMarks || belt.multiplier() != shownMultiplier || warp != shownWarp) {
            shownMarks = marks;
            shownMultiplier = belt.multiplier();
            shownWarp = warp;
            String gauge = "■".repeat(marks) + "·".repeat(GAUGE_MARKS - marks);
            status.setNote(
                    "×" + shownMultiplier + " " + gauge + (warp ? "   WARP" : "   ····"),
                    marks > 0 ? Color.YELLOW : Color.GRAY);
        }
    }

    Belt belt() {
        return belt;
    }

    int level() {
        return level;
    }

    int lives() {
        return lives;
    }
}
