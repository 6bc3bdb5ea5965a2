package arcade.core.author.check;

import arcade.api.SeededRandom;
import arcade.core.run.Timeline;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RandomInput;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Plays a run that is known to repeat, going back after wrong input again and again, and compares every arrival. */
final class SnapshotCheck {
    private static final int MAX_STRIDE = 2 * Ticks.PER_SECOND;
    private static final int MAX_WRONG_STEPS = 16;

    private final Timeline run;
    private final InputLog input;
    private final Trace expected;
    private final SeededRandom random = SeededRandom.of(1);
    private int restores;

    /** Takes a timeline with snapshots, and what a run of that input gave without them. */
    SnapshotCheck(Timeline run, InputLog input, Trace expected) {
        this.run = run;
        this.input = input;
        this.expected = expected;
    }

    /** Reports the outcome. Snapshots that cannot be had only make a rewind slower, but a run that they change is lost. */
    void report(RunStart start, BooleanSupplier hasTime, Report report) {
        run.begin(start, new InputLog());
        run.await(0);
        boolean same = true;
        while (same && run.hasSnapshots() && run.status().steps() < expected.steps() && hasTime.getAsBoolean()) {
            long step = Math.min(expected.steps(), run.status().steps() + 1 + random.nextInt(MAX_STRIDE));
            playOn(input, step);
            same = isAsExpected();
            if (same && run.state() == Timeline.State.READY && run.hasSnapshots()) {
                playOn(RandomInput.of(run.game().header(), -step, step + MAX_WRONG_STEPS), step + MAX_WRONG_STEPS);
                run.await(step);
                restores++;
                same = isAsExpected();
            }
        }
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

    private boolean isAsExpected() {
        long steps = run.status().steps();
        return run.fault() == null
                && steps > 0
                && expected.hashes().get((int) steps - 1) == run.status().hash();
    }
}
