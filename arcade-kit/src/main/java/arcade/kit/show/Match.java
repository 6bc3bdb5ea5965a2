package arcade.kit.show;

import java.util.OptionalInt;

/** Counts the rounds that each side of a contest has won. Sides are counted from 0, and may be the computer's. */
public final class Match {
    private final int[] wins;
    private final int roundsToWin;
    private final int mostRounds;
    private int played;

    /** Makes a match that is over when a side has won so many rounds, or after the most, drawn ones included. */
    public Match(int sides, int roundsToWin, int mostRounds) {
        wins = new int[sides];
        this.roundsToWin = roundsToWin;
        this.mostRounds = mostRounds;
    }

    /** Counts a round that a side has won. */
    public void win(int side) {
        wins[side]++;
        played++;
    }

    /** Counts a round that nobody has won. */
    public void draw() {
        played++;
    }

    public int sides() {
        return wins.length;
    }

    /** Returns the number of rounds that have ended. */
    public int played() {
        return played;
    }

    public int wins(int side) {
        return wins[side];
    }

    /** Returns the wins of the side that has the most. */
    public int mostWins() {
        int most = 0;
        for (int count : wins) {
            most = Math.max(most, count);
        }
        return most;
    }

    public boolean isOver() {
        return mostWins() >= roundsToWin || played >= mostRounds;
    }

    /** Returns the side that has more wins than any other, if there is one. */
    public OptionalInt leader() {
        return leaderOf(wins);
    }

    /** Returns the index of the count that is greater than all the others, if there is one. */
    public static OptionalInt leaderOf(int[] counts) {
        int best = 0;
        boolean alone = counts.length > 0;
        for (int index = 1; index < counts.length; index++) {
            alone = counts[index] > counts[best] || (alone && counts[index] < counts[best]);
            best = counts[index] > counts[best] ? index : best;
        }
        return alone ? OptionalInt.of(best) : OptionalInt.empty();
    }

    /** Returns a side's wins as a {@link Gauge#tally}, such as {@code ★ ★ ·}. */
    public String tally(String mark, int side) {
        return Gauge.tally(mark, wins[side], roundsToWin);
    }
}
