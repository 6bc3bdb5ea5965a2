package arcade.core.replay;

/** Where a run stands after some steps. Two runs that are the same stand alike. */
public record RunStatus(long steps, long score, boolean over, long hash) {
    public static final RunStatus START = new RunStatus(0, 0, false, 0);

    /** Says whether a run that stands so cannot be the one that came to {@code end}. */
    public boolean contradicts(RunStatus end) {
        return (steps == end.steps || (over && steps < end.steps)) && !equals(end);
    }
}
