package arcade.games.snake;

import arcade.api.Color;
import arcade.api.Sound;
import arcade.games.snake.Garden.News;
import arcade.kit.maze.MazeView;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Effects;
import arcade.kit.show.Gauge;
import arcade.kit.show.Jingles;
import java.util.OptionalInt;

/** The sound and sparkle for what happens in a {@link Garden}, and the note in the status bar. */
final class Feedback {
    private final ClassicGame game;
    private final Effects effects;
    private final Garden garden;
    private final MazeView<Ground> cells;

    Feedback(ClassicGame game, Garden garden, MazeView<Ground> cells) {
        this.game = game;
        this.garden = garden;
        this.cells = cells;
        effects = game.effects();
    }

    void announce(News news) {
        int x = cells.centerX(news.cell());
        int y = cells.centerY(news.cell());
        switch (news.kind()) {
            case APPLE_EATEN -> {
                game.play(Sound.play(Sounds.BITE).withPitch(1 + 0.05 * Math.min(garden.eaten(), 20)));
                effects.burst(x, y, 14, Color.RED, Color.CREAM);
                effects.popUp("+" + news.points(), x, y, Color.WHITE);
            }
            case STAR_APPEARED -> {
                game.play(Sounds.TWINKLE);
                effects.burst(x, y, 8, Color.YELLOW);
            }
            case STAR_EATEN -> {
                game.play(Sounds.STAR);
                effects.flash(Color.YELLOW);
                effects.burst(x, y, 36, Color.YELLOW, Color.WHITE, Color.ORANGE);
                effects.popUp("+" + news.points(), x, y, Color.YELLOW);
            }
            case STAR_FADED -> {
                game.play(Sounds.FADE);
                effects.burst(x, y, 6, Color.GRAY);
            }
            case CRASHED -> {
                game.play(Sounds.CRASH);
                effects.flash(Color.RED);
                effects.shake(6);
                effects.burst(x, y, 24, Color.WHITE, Color.YELLOW);
            }
        }
    }

    void celebrate() {
        game.play(Sound.stop(Sounds.MUSIC));
        game.play(Jingles.LEVEL_CLEAR);
        effects.flash(Color.LIME);
        burstAlong(garden.snakes().get(0), Color.YELLOW, Color.WHITE);
    }

    void wreck() {
        game.play(Sound.stop(Sounds.MUSIC));
        for (int player = 0; player < garden.snakes().size(); player++) {
            Snake snake = garden.snakes().get(player);
            if (snake.hasCrashed()) {
                burstAlong(snake, SnakeArt.of(player).color());
            }
        }
    }

    private void burstAlong(Snake snake, Color... colors) {
        for (Snake.Segment segment : snake.body()) {
            effects.burst(cells.centerX(segment.cell()), cells.centerY(segment.cell()), 2, colors);
        }
    }

    void showApples() {
        game.status().setNote(Gauge.tally("●", garden.eaten(), Garden.APPLES_PER_LEVEL), Color.RED);
    }

    void showStanding(Duel duel) {
        game.status().setRivals(duel.points(0), duel.points(1));
        game.status().setNote("P1 " + hearts(duel.lives(0)) + "   P2 " + hearts(duel.lives(1)), Color.PINK);
    }

    private static String hearts(int lives) {
        return Gauge.tally("♥", lives, ClassicGame.LIVES);
    }

    void showVerdict(Duel duel) {
        OptionalInt winner = duel.leader();
        String verdict = winner.isEmpty() ? "A DRAW" : "PLAYER " + (winner.getAsInt() + 1) + " WINS";
        Color color =
                winner.isEmpty() ? Color.WHITE : SnakeArt.of(winner.getAsInt()).color();
        game.play(Jingles.LEVEL_CLEAR);
        effects.banner(verdict, "", color, ClassicGame.PAUSE);
        game.status().setNote(verdict, color);
    }
}
