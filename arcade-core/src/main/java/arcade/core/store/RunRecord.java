package arcade.core.store;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/**
 * One run's entry in the store.
 *
 * @param profile the id of the profile in the first seat
 * @param player the name that the table shows
 * @param competes whether it may be ranked at all, which a run with a chosen seed may not
 * @param ranked whether it has a place in its table; where the lowest score wins, only a finished run has
 * @param verified whether a replay in a fresh process gave the same score and hashes
 */
public record RunRecord(
        long id,
        ScoreTable table,
        String profile,
        String player,
        long score,
        long steps,
        Instant played,
        State state,
        boolean competes,
        boolean ranked,
        boolean verified,
        boolean hasReplay) {

    public String game() {
        return table.game();
    }

    public boolean rewound() {
        return table.isRewound();
    }

    /** Returns the day on which it was last played, in this machine's time zone. */
    public LocalDate date() {
        return LocalDate.ofInstant(played, ZoneId.systemDefault());
    }

    /** How a run ended. The names are stored. */
    public enum State {
        /** It has not: it is being played, or is suspended. */
        OPEN,
        LEFT,
        OVER,
        FAULT
    }
}
