package arcade.core.store;

import java.util.List;
import java.util.Optional;

/** A run's place in its table, with the run one rank above it and the top of that table. The rank is 0 for a run that has none. */
public record Ranking(RunRecord run, int rank, Optional<RunRecord> above, List<RunRecord> top) {
    /** How many runs the top has at most. */
    public static final int ROWS = 5;
}
