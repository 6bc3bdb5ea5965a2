package arcade.core.process;

import arcade.runtime.plugin.FaultReport;

/** A game failed, and its process has been ended. */
public final class GameFault extends Exception {
    private final FaultReport report;
    private final long steps;
    private final long score;

    public GameFault(FaultReport report, long steps, long score) {
        super(report.sentence());
        this.report = report;
        this.steps = steps;
        this.score = score;
    }

    /** Returns a fault that has no place in the game's code. */
    public static GameFault of(String what) {
        return of(FaultReport.Kind.OTHER, what);
    }

    static GameFault of(FaultReport.Kind kind, String what) {
        return new GameFault(new FaultReport(kind, what, "", ""), 0, 0);
    }

    /** Says whether the machine may be the cause, rather than the game, so that its run is worth continuing. */
    public boolean mayBeTransient() {
        return report.kind() == FaultReport.Kind.HUNG || report.kind() == FaultReport.Kind.KILLED;
    }

    /** Returns how many steps were complete, or 0 if the process could not say. */
    public long steps() {
        return steps;
    }

    /** Returns the score after those steps. */
    public long score() {
        return score;
    }

    public FaultReport report() {
        return report;
    }
}
