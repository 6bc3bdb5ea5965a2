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
import arcade.kit.show.Jingles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A run of Snake: rounds, levels and lives, and the sound and sparkle for what happens in the {@link Garden}.
 *
 * <p>Alone, ten apples clear a level, and every second level cleared gives a life. In a duel each crash costs that
 * player a life and moves both to the next level. Each has points of their own, which settle a tie; the run's score stays 0, so that
 * the table holds only what one player did alone.
 */
public final class SnakeGame extends ClassicGame {
    private static final Header HEADER = Header.game(MAGIC, "snake", "Snake")
            .withDescription("Eat apples, catch stars, and stay out of your own way. Six gardens, or a duel for two.")
            .withControl("Turn", Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
            .withPlayers(2)
            .withDemo("demo.txt", 1);

    private static final String DUEL_KEYS = "GREEN: ARROWS    PINK: W A S D";

    private final int[] duelLives = {LIVES, LIVES};
    private final long[] duelPoints = new long[2];
    private Garden garden;
    private GardenView view;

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
            status().setRivals(0, 0);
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
            announce(news);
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
            duelPoints[garden.snakes().get(0).head().equals(news.cell()) ? 0 : 1] += news.points();
            status().setRivals(duelPoints[0], duelPoints[1]);
        } else {
            addScore(news.points());
        }
    }

    private void plant(int eaten) {
        Level layout = Level.numbered(level());
        garden = new Garden(layout.maze(), level(), isDuel() ? 2 : 1, eaten, random());
        view = new GardenView(garden, layout);
        updateNote();
    }

    private void beginRound(int eaten) {
        plant(eaten);
        Level layout = Level.numbered(level());
        String title = (isDuel() ? "ROUND " : "LEVEL ") + level();
        String detail =
                isDuel() && level() == 1 ? DUEL_KEYS : "THE " + layout.name().toUpperCase(Locale.ROOT);
        effects().banner(title, detail, layout.highlight(), PAUSE);
        after(PAUSE, () -> play(Sound.loop(Sounds.MUSIC)));
    }

    private void winLevel() {
        int bonus = 100 * level();
        addScore(bonus);
        boolean extraLife = level() % 2 == 0;
        if (extraLife) {
            awardLife(SECOND);
        }
        play(Sound.stop(Sounds.MUSIC));
        play(Jingles.LEVEL_CLEAR);
        effects().flash(Color.LIME);
        burstAlong(garden.snakes().get(0), Color.YELLOW, Color.WHITE);
        effects().banner("CLEAR!", "BONUS " + bonus + (extraLife ? " AND A LIFE" : ""), Color.LIME, PAUSE);
        after(PAUSE, this::nextLevel);
    }

    private void nextLevel() {
        levelUp();
        beginRound(0);
    }

    private void crash() {
        play(Sound.stop(Sounds.MUSIC));
        for (int i = 0; i < garden.snakes().size(); i++) {
            if (garden.snakes().get(i).hasCrashed()) {
                duelLives[i] -= isDuel() ? 1 : 0;
                burstAlong(garden.snakes().get(i), SnakeArt.of(i).color());
            }
        }
        if (isDuel()) {
            endDuelRound();
        } else {
            loseLife();
        }
    }

    private void loseLife() {
        addLives(-1);
        if (lives() > 0) {
            after(PAUSE, () -> beginRound(garden.eaten()));
        } else {
            endAfter(SECOND / 2);
        }
    }

    private void endDuelRound() {
        updateNote();
        if (duelLives[0] > 0 && duelLives[1] > 0) {
            after(PAUSE, this::nextLevel);
        } else {
            after(SECOND / 2, this::judgeDuel);
        }
    }

    private void judgeDuel() {
        long lead = duelLives[0] == duelLives[1] ? duelPoints[0] - duelPoints[1] : duelLives[0] - duelLives[1];
        int winner = lead > 0 ? 0 : 1;
        String verdict = lead == 0 ? "A DRAW" : "PLAYER " + (winner + 1) + " WINS";
        Color color = lead == 0 ? Color.WHITE : SnakeArt.of(winner).color();
        play(Jingles.LEVEL_CLEAR);
        effects().banner(verdict, "", color, PAUSE);
        status().setNote(verdict, color);
        after(PAUSE, this::gameOver);
    }

    private void announce(News news) {
        int x = view.cells().centerX(news.cell());
        int y = view.cells().centerY(news.cell());
        switch (news.kind()) {
            case APPLE_EATEN -> {
                play(Sound.play(Sounds.BITE).withPitch(1 + 0.05 * Math.min(garden.eaten(), 20)));
                effects().burst(x, y, 14, Color.RED, Color.CREAM);
                effects().popUp("+" + news.points(), x, y, Color.WHITE);
                updateNote();
            }
            case STAR_APPEARED -> {
                play(Sounds.TWINKLE);
                effects().burst(x, y, 8, Color.YELLOW);
            }
            case STAR_EATEN -> {
                play(Sounds.STAR);
                effects().flash(Color.YELLOW);
                effects().burst(x, y, 36, Color.YELLOW, Color.WHITE, Color.ORANGE);
                effects().popUp("+" + news.points(), x, y, Color.YELLOW);
            }
            case STAR_FADED -> {
                play(Sounds.FADE);
                effects().burst(x, y, 6, Color.GRAY);
            }
            case CRASHED -> {
                play(Sounds.CRASH);
                effects().flash(Color.RED);
                effects().shake(6);
                effects().burst(x, y, 24, Color.WHITE, Color.YELLOW);
            }
        }
    }

    private void burstAlong(Snake snake, Color... colors) {
        for (Snake.Segment segment : snake.body()) {
            effects().burst(view.cells().centerX(segment.cell()), view.cells().centerY(segment.cell()), 2, colors);
        }
    }

    private void updateNote() {
        if (isDuel()) {
            status().setNote(
                            "P1 " + tally("♥", duelLives[0], LIVES) + "   P2 " + tally("♥", duelLives[1], LIVES),
                            Color.PINK);
        } else {
            status().setNote(tally("●", garden.eaten(), Garden.APPLES_PER_LEVEL), Color.RED);
        }
    }

    private static String tally(String mark, int count, int outOf) {
        return ((mark + " ").repeat(count) + "· ".repeat(outOf - count)).strip();
    }

    private boolean isDuel() {
        return ready().mode() == 1;
    }

    Garden garden() {
        return garden;
    }

    int duelLives(int player) {
        return duelLives[player - 1];
    }
}
