package arcade.games.snake;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.games.snake.Garden.News;
import arcade.kit.Canvas;
import arcade.kit.maze.Direction;
import arcade.kit.show.ClassicGame;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A run of Snake: rounds, levels and lives, around the {@link Garden} that has the rules.
 *
 * <p>Alone, ten apples clear a level, and every second level cleared gives a life. In a {@link Duel} each crash costs
 * that player a life and moves both to the next level. Its score stays 0, so that the table holds only solo runs.
 */
public final class SnakeGame extends ClassicGame {
    private static final Header HEADER = Header.game(MAGIC, "snake", "Snake")
            .withDescription("Eat apples, catch stars, and stay out of your own way. Six gardens, or a duel for two.")
            .withControl("Turn", Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
            .withPlayers(2)
            .withDemo("demo.txt", 1);

    private static final String DUEL_KEYS = "GREEN: ARROWS    PINK: W A S D";

    private final Duel duel = new Duel();
    private Garden garden;
    private GardenView view;
    private Feedback feedback;

    public SnakeGame() {
        super(HEADER, Color.LIME, "1 PLAYER", "2 PLAYER DUEL");
    }

    @Override
    protected List<List<Resource>> assets() {
        return List.of(Art.resources(), SnakeArt.resources(), Sounds.resources());
    }

    @Override
    protected void start() {
        plant(0);
    }

    @Override
    protected void handle(Event event) {
        if (ready().isShowing() || garden.isFinished()) {
            return;
        }
        for (int player = 1; player <= 2; player++) {
            Optional<Direction> turn = Direction.pressed(event, player);
            // Someone who plays alone may use either set of keys.
            Snake snake = garden.snakes().get(isDuel() ? player - 1 : 0);
            if (turn.isPresent() && snake.turn(turn.get())) {
                play(Sounds.TURN);
            }
        }
    }

    @Override
    protected void begin() {
        if (isDuel()) {
            // The note shows both players' lives instead.
            addLives(-LIVES);
        }
        beginRound(0);
    }

    @Override
    protected void update() {
        if (effects().isBannerShowing() || garden.isFinished()) {
            return;
        }
        for (News news : garden.step()) {
            credit(news);
            feedback.announce(news);
            updateStatus();
        }
        if (garden.isCleared()) {
            winLevel();
        } else if (garden.isFinished()) {
            crash();
        }
    }

    @Override
    protected void drawField(Canvas canvas) {
        view.draw(canvas, steps());
    }

    private void credit(News news) {
        if (isDuel()) {
            duel.credit(news, garden);
        } else {
            addScore(news.points());
        }
    }

    private void plant(int eaten) {
        Level layout = Level.numbered(level());
        garden = new Garden(layout.maze(), level(), isDuel() ? 2 : 1, eaten, random());
        view = new GardenView(garden, layout);
        feedback = new Feedback(this, garden, view.cells());
        updateStatus();
    }

    private void beginRound(int eaten) {
        plant(eaten);
        Level layout = Level.numbered(level());
        String title = (isDuel() ? "ROUND " : "LEVEL ") + level();
        String detail =
                isDuel() && level() == 1 ? DUEL_KEYS : "THE " + layout.name().toUpperCase(Locale.ROOT);
        effects().banner(title, detail, layout.highlight(), PAUSE);
        after(PAUSE, () -> play(Sound.loop(Sounds.MUSIC).asMusic()));
    }

    private void winLevel() {
        int bonus = 100 * level();
        addScore(bonus);
        boolean extraLife = level() % 2 == 0;
        if (extraLife) {
            awardLife(SECOND);
        }
        feedback.celebrate();
        effects().banner("CLEAR!", "BONUS " + bonus + (extraLife ? " AND A LIFE" : ""), Color.LIME, PAUSE);
        after(PAUSE, this::nextLevel);
    }

    private void nextLevel() {
        levelUp();
        beginRound(0);
    }

    private void crash() {
        feedback.wreck();
        if (isDuel()) {
            endDuelRound();
        } else {
            loseLife(PAUSE, () -> beginRound(garden.eaten()), SECOND / 2);
        }
    }

    private void endDuelRound() {
        duel.endRound(garden);
        updateStatus();
        if (duel.isOver()) {
            after(SECOND / 2, () -> feedback.showVerdict(duel));
            after(SECOND / 2 + PAUSE, this::gameOver);
        } else {
            after(PAUSE, this::nextLevel);
        }
    }

    private void updateStatus() {
        if (isDuel()) {
            feedback.showStanding(duel);
        } else {
            feedback.showApples();
        }
    }

    private boolean isDuel() {
        return ready().mode() == 1;
    }

    Garden garden() {
        return garden;
    }

    Duel duel() {
        return duel;
    }
}
