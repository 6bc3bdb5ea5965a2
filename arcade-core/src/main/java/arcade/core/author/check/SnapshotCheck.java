package arcade.core.author.check;

import arcade.api.SeededRandom;
import arcade.core.run.Timeline;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RandomInput;
import arcade.runtime.step.Ticks;
import java.util.Optional;

/** Plays a run that is known to repeat, going back after wrong input again and again, and compares every arrival. */
final class SnapshotCheck {
    private static final int MAX_STRIDE = 2 * Ticks.PER_SECOND;
    private static final int MAX_WRONG_STEPS = 16;

    private final Timeline run;
    private final SeededRandom random = SeededRandom.of(1);
    private int restores;

    private boolean same = true;

    /** Takes a timeline with snapshots. */
    SnapshotCheck(Timeline run) {
        this.run = run;
    }

    /** Plays the timed steps of a run that had no snapshots, unless an earlier one has failed. */
    void play(Trace expected) {
        if (!same || run.snapshotFailure().isPresent()) {
            return;
        }
        run.begin(expected.trial.start(), new InputLog());
        run.await(0);
        long last = expected.timedSteps() - 1L;
        for (long step = 0; same && step < last && run.hasSnapshots(); ) {
            step = Math.min(last, step + 1 + random.nextInt(MAX_STRIDE));
            playOn(expected.trial.input(), step);
            same = matches(expected, step);
            if (same && run.hasSnapshots()) {
                playOn(
                        RandomInput.of(
                                run.game().header(), expected.trial.start().choice(), -step, step + MAX_WRONG_STEPS),
                        step + MAX_WRONG_STEPS);
                run.await(step);
                restores++;
                same = matches(expected, step);
            }
        }
    }

    /** Snapshots that cannot be had only make a rewind slower. A run that they change would lose its verified score. */
    void report(Report report) {
        Optional<String> failure = run.snapshotFailure();
        if (failure.isPresent()) {
            report.note("snapshots", "It has none, as " + failure.get());
            report.detail("Rewinding works, but replays the run from its start.");
        } else if (!same) {
            report.fail(
                    "snapshots",
                    "With them it differs from a plain run by frame "
                            + (run.status().steps() - 1));
            report.detail("Look for a loop over a HashSet or HashMap of enums or objects, for state kept in the JDK,\n"
                    + "or for a static initialiser that changes another class's fields.");
        } else if (restores == 0) {
            report.note("snapshots", "Not checked, as no run had a second step");
        } else {
            report.pass("snapshots", "It is the same after each of " + restores + " restores");
        }
    }

    private void playOn(InputLog from, long target) {
        run.goLive();
        for (InputLog.Entry entry : from.between(run.status().steps(), target).entries()) {
            run.input().add(entry.step(), entry.event());
        }
        run.await(target);
    }

    private boolean matches(Trace expected, long step) {
        return run.state() == Timeline.State.READY
                && expected.hashAfter(step) == run.status().hash();
    }
}
