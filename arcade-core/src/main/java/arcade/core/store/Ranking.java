package arcade.core.store;

import java.util.List;

/** A run's place in its table, with the top of that table. The rank is 0 for a run that has none. */
public record Ranking(RunRecord run, int rank, List<RunRecord> top) {
    /** How many runs the top has at most. */
    public static final int ROWS = 5;
}
