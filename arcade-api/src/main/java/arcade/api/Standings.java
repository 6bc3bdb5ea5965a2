package arcade.api;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How a run came out for each of its players. See {@link GameModule#getStandings}. */
public final class Standings {
    private final long[] scores;
    private final int winners;

    private Standings(long[] scores, int winners) {
        this.scores = scores;
        this.winners = winners;
    }

    /** Returns standings with no winner, and one score for each of {@link GameContext#players}, from player 1 on. */
    public static Standings of(long... scores) {
        Require.within("The number of scores", scores.length, 1, Event.MAX_PLAYERS);
        return new Standings(scores.clone(), 0);
    }

    /** Adds a winner, counted from 1. A team is several. There is none after a draw, or if the computer has won. */
    public Standings withWinner(int player) {
        return new Standings(scores, winners | 1 << check(player));
    }

    public int players() {
        return scores.length;
    }

    /** Returns the score of a player, counted from 1. */
    public long score(int player) {
        return scores[check(player) - 1];
    }

    /** Says whether a player, counted from 1, is a winner. */
    public boolean hasWon(int player) {
        return (winners & 1 << check(player)) != 0;
    }

    private int check(int player) {
        return Require.within("The player", player, 1, scores.length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Standings that && Arrays.equals(scores, that.scores) && winners == that.winners;
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(scores) + winners;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("Standings");
        for (int player = 1; player <= scores.length; player++) {
            text.append(' ').append(score(player)).append(hasWon(player) ? " (won)" : "");
        }
        return text.toString();
    }
}
