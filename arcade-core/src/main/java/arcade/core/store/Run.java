package arcade.core.store;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/**
 * One run's entry in the store.
 *
 * @param competes whether it may be ranked at all, which a run with a chosen seed may not
 * @param ranked whether it has a place in a score table; where the lowest score wins, only a finished run has
 * @param rewound whether that table is the one for rewound runs
 * @param verified whether a replay in a fresh process gave the same score and hashes
 */
public record Run(
        long id,
        String game,
        String player,
        long score,
        long steps,
        Instant played,
        State state,
        boolean competes,
        boolean ranked,
        boolean rewound,
        boolean verified,
        boolean hasReplay) {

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
