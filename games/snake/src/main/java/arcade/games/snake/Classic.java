package arcade.games.snake;

import static arcade.kit.show.ClassicGame.PAUSE;

import arcade.api.Color;
import arcade.kit.show.Jingles;
import java.util.List;

/** One life on a bare lawn, for as long as there is room. Every ten apples are a level. */
final class Classic extends Mode {
    static final int GROWTH = 2;

    private int eaten;

    Classic(SnakeGame game) {
        super(game);
    }

    @Override
    void beginRound() {
        Garden garden = new Garden(Level.LAWN.maze(), 1, GROWTH, List.of(Prize.star()), game.random());
        game.beginRound(garden, Level.LAWN, List.of(), "CLASSIC", Level.LAWN.hint());
    }

    @Override
    void play(Garden garden) {
        for (GameEvent event : garden.step(7 + StrictMath.sqrt(eaten) * 0.7)) {
            game.announce(event, game.level() * event.worth(), eaten % Tour.APPLES);
            if (event.kind() == GameEvent.Kind.APPLE_EATEN && ++eaten % Tour.APPLES == 0) {
                game.levelUp();
                game.feedback().celebrate(0, Jingles.LEVEL_CLEAR);
            }
        }
        Snake snake = garden.snakes().get(0);
        game.status().setNote("LENGTH " + snake.body().size(), Color.LIME);
        if (snake.hasCrashed()) {
            game.lose();
        } else if (garden.apple() == null) {
            game.effects().banner("THE LAWN IS FULL!", "", Color.YELLOW, 2 * PAUSE);
            game.win();
        }
    }

    @Override
    String music() {
        return Music.STAGES.get((game.level() - 1) / 3 % Music.STAGES.size());
    }
}
