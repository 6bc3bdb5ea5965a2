package arcade.api;

import java.util.Objects;

/**
 * One way to play a game: for how many, and how it is judged. A game that lists modes in its {@link Header} gets a start
 * card from the cabinet, and reads the choice from {@link GameContext#mode} and {@link GameContext#players}.
 */
public final class GameMode {
    /** How the runs of a mode compare. */
    public enum Judging {
        /** They are ranked by {@link GameModule#getScore}, the highest first. */
        HIGHEST_SCORE,
        /** The lowest is first, as for times. Only runs that are played to their end are ranked. */
        LOWEST_SCORE,
        /** They are not ranked. The cabinet announces the winner of {@link GameModule#getStandings}. */
        WINNER,
        /** They are not ranked, as in a sandbox or a practice mode. */
        NONE
    }

    /** How a mode's scores are written. It changes neither how they are stored nor how they compare. */
    public enum ScoreFormat {
        /** With commas between the thousands, as in 83,450. */
        NUMBER,
        /** The score is a time in milliseconds, written as in 1:23.45, or 1:01:23.45 from an hour on. */
        TIME;

        /** Writes a score. A time is cut to whole hundredths of a second. */
        public String format(long score) {
            if (this == NUMBER) {
                StringBuilder digits = new StringBuilder(Long.toString(score));
                for (int at = digits.length() - 3; at > (score < 0 ? 1 : 0); at -= 3) {
                    digits.insert(at, ',');
                }
                return digits.toString();
            }
            long hundredths = Math.abs(score / 10);
            long minutes = hundredths / 6000;
            return (score <= -10 ? "-" : "")
                    + (minutes < 60 ? Long.toString(minutes) : minutes / 60 + ":" + twoDigits(minutes % 60))
                    + ":" + twoDigits(hundredths / 100 % 60) + "." + twoDigits(hundredths % 100);
        }

        private static String twoDigits(long value) {
            return (value < 10 ? "0" : "") + value;
        }
    }

    private final String id;
    private final String name;
    private final int minPlayers;
    private final int maxPlayers;
    private final Judging judging;
    private final ScoreFormat scoreFormat;

    private GameMode(String id, String name, int minPlayers, int maxPlayers, Judging judging, ScoreFormat scoreFormat) {
        this.id = id;
        this.name = name;
        this.minPlayers = minPlayers;
        this.maxPlayers = maxPlayers;
        this.judging = Objects.requireNonNull(judging, "judging");
        this.scoreFormat = Objects.requireNonNull(scoreFormat, "scoreFormat");
    }

    /**
     * Returns a mode for one player, in which the highest score is the best.
     *
     * @param id the name under which scores are kept and the command line finds it: up to 40 of a-z, 0-9, - and _
     * @param name the name on the start card, up to 40 characters
     */
    public static GameMode of(String id, String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A mode's name must not be blank");
        }
        return new GameMode(
                Require.id(id),
                Require.text("A mode's name", name, 40),
                1,
                1,
                Judging.HIGHEST_SCORE,
                ScoreFormat.NUMBER);
    }

    /** Sets how many people can play it. Each number has its own score table. */
    public GameMode withPlayers(int min, int max) {
        Require.within("A mode's least number of players", min, 1, Event.MAX_PLAYERS);
        Require.within("A mode's greatest number of players", max, min, Event.MAX_PLAYERS);
        return new GameMode(id, name, min, max, judging, scoreFormat);
    }

    /** Sets how its runs compare. */
    public GameMode withJudging(Judging judging) {
        return new GameMode(id, name, minPlayers, maxPlayers, judging, scoreFormat);
    }

    /** Sets how the cabinet writes its scores, those of the standings too. The default is a number. */
    public GameMode withScoreFormat(ScoreFormat scoreFormat) {
        return new GameMode(id, name, minPlayers, maxPlayers, judging, scoreFormat);
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    public int minPlayers() {
        return minPlayers;
    }

    public int maxPlayers() {
        return maxPlayers;
    }

    public Judging judging() {
        return judging;
    }

    public ScoreFormat scoreFormat() {
        return scoreFormat;
    }

    @Override
    public String toString() {
        return "GameMode " + id;
    }
}
