package arcade.games.snake;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.games.snake.Garden.News;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.maze.Direction;
import arcade.kit.show.Effects;
import arcade.kit.show.Jingles;
import arcade.kit.show.ReadyScreen;
import arcade.kit.show.StatusBar;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A run of Snake: rounds, levels and lives, and the sound and sparkle for what happens in the {@link Garden}.
 *
 * <p>Alone, ten apples clear a level, and every second level cleared gives a life. In a duel each crash costs that
 * player a life and moves both to the next level, and the score is what the two eat together.
 */
public final class SnakeGame extends Game {
    static final int LIVES = 3;

    private static final Header HEADER = Header.game(MAGIC, "snake", "Snake")
            .withDescription("Eat apples, catch stars, and stay out of your own way. Six gardens, or a duel for two.")
            .withControl("Turn", Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
            .withPlayers(2)
            .withDemo("demo.txt", 1);

    private static final String DUEL_KEYS = "GREEN: ARROWS    PINK: W A S D";
    private static final int PAUSE = 3 * SECOND / 2;

    private final ReadyScreen ready = new ReadyScreen(HEADER, Color.LIME, "1 PLAYER", "2 PLAYER DUEL");
    private final StatusBar status = new StatusBar(HEADER);
    private final Effects effects = new Effects(HEADER);
    private final int[] lives = {LIVES, LIVES};
    private int level = 1;
    private Garden garden;
    private GardenView view;

    @Override
    public Header getHeader() {
        return HEADER;
    }

    @Override
    protected List<Resource> resources() {
        List<Resource> all = new ArrayList<>(Art.resources());
        all.addAll(SnakeArt.resources());
        all.addAll(Sounds.resources());
        all.addAll(Jingles.resources());
        return all;
    }

    @Override
    protected void start() {
        plant(0);
    }

    @Override
    protected void handle(Event event) {
        if (ready.isShowing() || garden.isFinished()) {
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
    protected void step() {
        effects.step();
        if (ready.step(this)) {
            beginRound(0);
        }
        if (ready.isShowing() || effects.isBannerShowing() || garden.isFinished()) {
            return;
        }
        for (News news : garden.step()) {
            addScore(news.points());
            announce(news);
        }
        if (garden.isCleared()) {
            winLevel();
        } else if (garden.isFinished()) {
            loseLives();
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        view.draw(canvas, steps());
        effects.draw(canvas);
        ready.draw(canvas);
        status.draw(canvas, this, level, isDuel() ? 0 : lives[0]);
    }

    private void plant(int eaten) {
        Level layout = Level.numbered(level);
        garden = new Garden(layout.maze(), level, isDuel() ? 2 : 1, eaten, random());
        view = new GardenView(garden, layout);
        updateNote();
    }

    private void beginRound(int eaten) {
        plant(eaten);
        Level layout = Level.numbered(level);
        String title = (isDuel() ? "ROUND " : "LEVEL ") + level;
        String detail =
                isDuel() && level == 1 ? DUEL_KEYS : "THE " + layout.name().toUpperCase(Locale.ROOT);
        effects.banner(title, detail, layout.highlight(), PAUSE);
        after(PAUSE, () -> play(Sound.loop(Sounds.MUSIC)));
    }

    private void winLevel() {
        int bonus = 100 * level;
        addScore(bonus);
        boolean extraLife = level % 2 == 0;
        if (extraLife) {
            lives[0]++;
            after(SECOND, () -> play(Jingles.EXTRA_LIFE));
        }
        play(Sound.stop(Sounds.MUSIC));
        play(Jingles.LEVEL_CLEAR);
        effects.flash(Color.LIME);
        burstAlong(garden.snakes().get(0), Color.YELLOW, Color.WHITE);
        effects.banner("CLEAR!", "BONUS " + bonus + (extraLife ? " AND A LIFE" : ""), Color.LIME, PAUSE);
        after(PAUSE, this::nextLevel);
    }

    private void nextLevel() {
        level++;
        beginRound(0);
    }

    private void loseLives() {
        for (int i = 0; i < garden.snakes().size(); i++) {
            if (garden.snakes().get(i).hasCrashed()) {
                lives[i]--;
                burstAlong(garden.snakes().get(i), SnakeArt.of(i).color());
            }
        }
        updateNote();
        play(Sound.stop(Sounds.MUSIC));
        if (lives[0] == 0 || lives[1] == 0) {
            after(SECOND / 2, this::finish);
        } else if (isDuel()) {
            after(PAUSE, this::nextLevel);
        } else {
            after(PAUSE, () -> beginRound(garden.eaten()));
        }
    }

    private void finish() {
        play(isDuel() ? Jingles.LEVEL_CLEAR : Jingles.GAME_OVER);
        if (isDuel()) {
            int winner = lives[0] > 0 ? 0 : 1;
            String verdict = lives[winner] > 0 ? "PLAYER " + (winner + 1) + " WINS" : "A DRAW";
            Color color = lives[winner] > 0 ? SnakeArt.of(winner).color() : Color.WHITE;
            effects.banner(verdict, "", color, PAUSE);
            status.setNote(verdict, color);
        }
        after(PAUSE, this::gameOver);
    }

    private void announce(News news) {
        int x = view.cells().centerX(news.cell());
        int y = view.cells().centerY(news.cell());
        switch (news.kind()) {
            case APPLE_EATEN -> {
                play(Sound.play(Sounds.BITE).withPitch(1 + 0.05 * Math.min(garden.eaten(), 20)));
                effects.burst(x, y, 14, Color.RED, Color.CREAM);
                effects.popUp("+" + news.points(), x, y, Color.WHITE);
                updateNote();
            }
            case STAR_APPEARED -> {
                play(Sounds.TWINKLE);
                effects.burst(x, y, 8, Color.YELLOW);
            }
            case STAR_EATEN -> {
                play(Sounds.STAR);
                effects.flash(Color.YELLOW);
                effects.burst(x, y, 36, Color.YELLOW, Color.WHITE, Color.ORANGE);
                effects.popUp("+" + news.points(), x, y, Color.YELLOW);
            }
            case STAR_FADED -> {
                play(Sounds.FADE);
                effects.burst(x, y, 6, Color.GRAY);
            }
            case CRASHED -> {
                play(Sounds.CRASH);
                effects.flash(Color.RED);
                effects.shake(6);
                effects.burst(x, y, 24, Color.WHITE, Color.YELLOW);
            }
        }
    }

    private void burstAlong(Snake snake, Color... colors) {
        for (Snake.Segment segment : snake.body()) {
            effects.burst(view.cells().centerX(segment.cell()), view.cells().centerY(segment.cell()), 2, colors);
        }
    }

    private void updateNote() {
        if (isDuel()) {
            status.setNote("P1 " + tally("♥", lives[0], LIVES) + "   P2 " + tally("♥", lives[1], LIVES), Color.PINK);
        } else {
            status.setNote(tally("●", garden.eaten(), Garden.APPLES_PER_LEVEL), Color.RED);
        }
    }

    private static String tally(String mark, int count, int outOf) {
        return ((mark + " ").repeat(count) + "· ".repeat(outOf - count)).strip();
    }

    private boolean isDuel() {
        return ready.mode() == 1;
    }

    Garden garden() {
        return garden;
    }

    int level() {
        return level;
    }

    int lives(int player) {
        return lives[player - 1];
    }
}
