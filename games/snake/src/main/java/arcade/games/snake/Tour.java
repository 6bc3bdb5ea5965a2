package arcade.games.snake;

import static arcade.kit.show.ClassicGame.PAUSE;

import arcade.api.Color;
import arcade.kit.Game;
import arcade.kit.maze.Maze;
import arcade.kit.show.Gauge;
import arcade.kit.show.Jingles;
import java.util.ArrayList;
import java.util.List;

/** Ten apples clear a garden, and every second garden gives a life. After the last they come round again, faster. */
final class Tour extends Mode {
    static final int APPLES = 10;
    static final int GROWTH = 3;
    static final int VIPER_POINTS = 50;

    private static final int LAP_BONUS = 5000;

    private int eaten;

    Tour(SnakeGame game) {
        super(game);
    }

    /** Returns the cells a second, which rise with each level and each apple. */
    static double speed(int level, int eaten) {
        return Math.min(40, 7 + 0.4 * level + 0.2 * eaten);
    }

    /** After a crash, the apples already eaten still count, and the snake grows back. */
    @Override
    void beginRound() {
        int number = game.level();
        Level level = Level.numbered(number);
        Maze<Ground> maze = level.maze();
        boolean again = number > Level.TOUR.size();
        List<Feature> features = new ArrayList<>(List.of(new Beetles(maze)));
        features.add(number >= 3 && number % 2 == 1 ? Prize.mouse() : Prize.star());
        if (maze.count(Ground.GATE_SHUT) > 0) {
            features.add(new Gates(maze));
        }
        if (level.twist() == Level.Twist.TOADSTOOLS || again) {
            features.add(new Toadstools());
        }
        boolean viper = level.twist() == Level.Twist.VIPER;
        if (viper) {
            features.add(new Viper(game.random()));
        }
        Garden garden = new Garden(maze, viper ? 2 : 1, GROWTH, features, game.random());
        garden.snakes().get(0).grow(eaten * GROWTH);
        game.beginRound(garden, level, List.of(), level.title(), again ? "FASTER, AND WITH TOADSTOOLS" : level.hint());
        showApples();
    }

    @Override
    void play(Garden garden) {
        for (GameEvent event : garden.step(speed(game.level(), eaten))) {
            boolean own = event.snake() == 0;
            boolean viperCrashed = event.kind() == GameEvent.Kind.CRASHED && !own;
            game.announce(event, game.level() * (viperCrashed ? VIPER_POINTS : own ? event.worth() : 0), eaten);
            if (own && event.kind() == GameEvent.Kind.APPLE_EATEN) {
                eaten++;
                showApples();
            }
        }
        if (eaten == APPLES) {
            clear();
        } else if (garden.snakes().get(0).hasCrashed()) {
            game.crash();
        }
    }

    private void clear() {
        boolean lap = game.level() % Level.TOUR.size() == 0;
        int bonus = 100 * game.level() + (lap ? LAP_BONUS : 0);
        int pause = lap ? 2 * PAUSE : PAUSE;
        game.addScore(bonus);
        String detail = "BONUS " + bonus + (game.level() % 2 == 0 && game.awardLife(Game.SECOND) ? " AND A LIFE" : "");
        game.feedback().celebrate(0, lap ? Jingles.VICTORY : Jingles.LEVEL_CLEAR);
        game.effects().banner(lap ? "ALL TEN GARDENS!" : "CLEAR!", detail, Color.LIME, pause);
        game.endRound(pause, () -> {
            eaten = 0;
            game.levelUp();
            beginRound();
        });
    }

    private void showApples() {
        game.status().setNote(Gauge.tally("●", eaten, APPLES), Color.RED);
    }

    @Override
    String music() {
        return Music.STAGES.get((game.level() - 1) % Level.TOUR.size() * Music.STAGES.size() / Level.TOUR.size());
    }

    int eaten() {
        return eaten;
    }
}
