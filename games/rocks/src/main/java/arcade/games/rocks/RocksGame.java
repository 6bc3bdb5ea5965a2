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

    private final Feedback feedback = new Feedback(this);
    private int levelSteps;
    private boolean betweenLevels;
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
        world().setPaused(isHeldStill());
        if (!isHeldStill()) {
            belt.step();
            feedback.follow(belt, levelSteps++);
            if (belt.isCleared() && !betweenLevels && lives() > 0) {
                winLevel();
            }
        }
    }

    @Override
    protected void drawField(Canvas canvas) {
        canvas.add(Sky.SPRITE);
        feedback.drawExhaust(canvas);
        world().draw(canvas);
        canvas.shift(0, StatusBar.HEIGHT);
    }

    private void hear(News news) {
        addScore(news.points());
        feedback.announce(news);
        if (news.body() instanceof Ship && news.kind() == News.Kind.DESTROYED) {
            holdStill(10);
            loseLife(2 * SECOND, belt::launch, SECOND);
        } else if (news.body() instanceof Saucer && news.points() > 0) {
            holdStill(5);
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

    Belt belt() {
        return belt;
    }
}
