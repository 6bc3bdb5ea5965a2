package arcade.games.snake;

import static arcade.kit.show.ClassicGame.LIVES;

import arcade.games.snake.Garden.News;
import java.util.OptionalInt;

/** The standing of two players, counted from 0. Each has lives and points of their own, and the points settle a tie. */
final class Duel {
    private final int[] lives = {LIVES, LIVES};
    private final long[] points = new long[2];

    /** Gives the points for something eaten to the player whose head is there. */
    void credit(News news, Garden garden) {
        points[garden.snakes().get(0).head().equals(news.cell()) ? 0 : 1] += news.points();
    }

    /** Takes a life from each player who has crashed. */
    void endRound(Garden garden) {
        for (int player = 0; player < lives.length; player++) {
            if (garden.snakes().get(player).hasCrashed()) {
                lives[player]--;
            }
        }
    }

    boolean isOver() {
        return lives[0] == 0 || lives[1] == 0;
    }

    /** Returns who is ahead, unless they are level. */
    OptionalInt leader() {
        long lead = lives[0] == lives[1] ? points[0] - points[1] : lives[0] - lives[1];
        return lead == 0 ? OptionalInt.empty() : OptionalInt.of(lead > 0 ? 0 : 1);
    }

    int lives(int player) {
        return lives[player];
    }

    long points(int player) {
        return points[player];
    }
}
