package arcade.games.rocks;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.kit.Canvas;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Jingles;
import arcade.kit.show.StatusBar;
import java.util.List;

/**
 * A run of Rocks: levels and lives around the {@link Belt}. Every third level cleared gives a life.
 *
 * <p>No direction latches in a terminal. The ship coasts while it fires, and a latched turn would only spin it.
 */
public final class RocksGame extends ClassicGame {
    private static final Header HEADER = Header.game(MAGIC, "rocks", "Rocks")
            .withDescription("Split rocks, dodge saucers, and fly out for the crystals that multiply your score.")
            .withControl("Thrust", Button.UP)
            .withControl("Brake", Button.DOWN)
            .withControl("Turn", Button.LEFT, Button.RIGHT)
            .withControl("Fire", Button.A)
            .withControl("Warp", Button.B)
            .withDemo("demo.txt", 1);
    private static final int GAUGE_MARKS = 5;

    private final Show show = new Show(this, effects());
    private int levelSteps;
    private int hitPause;
    private boolean betweenLevels;
    private int shownMultiplier;
    private int shownMarks;
    private boolean shownWarp;
    private Belt belt;

    public RocksGame() {
        super(HEADER, Color.CYAN);
    }

    @Override
    protected List<List<Resource>> assets() {
        return List.of(Art.resources(), List.of(Sky.resource()), Sounds.resources());
    }

    @Override
    protected void start() {
        belt = new Belt(newWorld(Belt.WIDTH, Belt.HEIGHT), this::hear);
        belt.fill(new Level(level()));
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
    protected void begin() {
        belt.launch();
    }

    @Override
    protected void update() {
        world().setPaused(hitPause > 0);
        if (hitPause > 0) {
            hitPause--;
        } else {
            belt.step();
            show.step(belt, levelSteps++);
            if (belt.isCleared() && !betweenLevels && lives() > 0) {
                winLevel();
            }
            updateNote();
        }
    }

    @Override
    protected void drawField(Canvas canvas) {
        canvas.add(Sky.SPRITE);
        show.drawExhaust(canvas);
        world().draw(canvas);
        canvas.shift(0, StatusBar.HEIGHT);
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
        addLives(-1);
        if (lives() > 0) {
            after(2 * SECOND, belt::launch);
        } else {
            endAfter(SECOND);
        }
    }

    private void winLevel() {
        betweenLevels = true;
        belt.standDown();
        int bonus = 250 * level();
        addScore(bonus);
        boolean extraLife = level() % 3 == 0;
        if (extraLife) {
            awardLife(SECOND);
        }
        play(Jingles.LEVEL_CLEAR);
        effects().flash(Color.CYAN);
        effects()
                .banner("CLEAR!", "BONUS " + bonus + (extraLife ? " AND A LIFE" : ""), RockArt.colorOf(level()), PAUSE);
        after(PAUSE + SECOND / 2, this::nextLevel);
    }

    private void nextLevel() {
        betweenLevels = false;
        levelSteps = 0;
        levelUp();
        belt.fill(new Level(level()));
        belt.ship().ifPresent(ship -> ship.protect(SECOND));
        effects().popUp("LEVEL " + level(), Belt.WIDTH / 2.0, 96, RockArt.colorOf(level()));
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
            status().setNote(
                            "×" + shownMultiplier + " " + gauge + (warp ? "   WARP" : "   ····"),
                            marks > 0 ? Color.YELLOW : Color.GRAY);
        }
    }

    Belt belt() {
        return belt;
    }
}
