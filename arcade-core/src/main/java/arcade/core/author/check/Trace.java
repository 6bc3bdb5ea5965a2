package arcade.core.author.check;

import arcade.api.Text;
import arcade.core.run.Timeline;
import arcade.runtime.step.Ticks;
import arcade.runtime.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A run that was played: the hash after every step, and how long each of its first steps took. */
final class Trace {
    final Trial trial;
    private final List<Long> hashes = new ArrayList<>();
    private final List<Long> stepNanos = new ArrayList<>();
    private long nanos;
    private int smallestText = Text.CELL_HEIGHT;

    private Trace(Trial trial) {
        this.trial = trial;
    }

    /**
     * Plays a run until it ends, fails, has had {@code maxSteps}, or its steps have taken {@code maxNanos}.
     *
     * @param timedSteps how many are played one at a time. The rest go in batches, which is quicker
     */
    static Trace of(Timeline run, Trial trial, int maxSteps, int timedSteps, long maxNanos) {
        Trace trace = new Trace(trial);
        run.begin(trial.start(), trial.input());
        run.listen(progress -> trace.add(progress, timedSteps));
        Timeline.State state = run.await(0);
        while (state == Timeline.State.READY && trace.steps() < maxSteps && trace.nanos < maxNanos) {
            int batch = trace.steps() < timedSteps ? 1 : Ticks.PER_SECOND;
            state = run.await(Math.min(maxSteps, trace.steps() + batch));
            trace.smallestText = Math.min(
                    trace.smallestText, TerminalCheck.smallestText(run.scene().drawables()));
        }
        return trace;
    }

    private void add(Reply.Progress progress, int timedSteps) {
        if (steps() < timedSteps) {
            stepNanos.add(progress.nanos());
        }
        nanos += progress.nanos();
        hashes.addAll(progress.hashes());
    }

    /** Plays the same steps again. */
    Trace repeatIn(Timeline run) {
        return of(run, trial, steps(), timedSteps(), Long.MAX_VALUE);
    }

    int steps() {
        return hashes.size();
    }

    int timedSteps() {
        return stepNanos.size();
    }

    /** Returns how long all its steps took. */
    long nanos() {
        return nanos;
    }

    /** Returns the {@link TerminalCheck#smallestText} of the pictures that were seen. */
    int smallestText() {
        return smallestText;
    }

    long hashAfter(long steps) {
        return hashes.get((int) steps - 1);
    }

    /** Returns the first frame that differs, or that only one of the two has. */
    OptionalInt firstDifference(Trace other) {
        return IntStream.range(0, Math.max(steps(), other.steps()))
                .filter(i ->
                        i >= Math.min(steps(), other.steps()) || !hashes.get(i).equals(other.hashes.get(i)))
                .findFirst();
    }

    /** Returns each timed step's better time in two runs of the same input. */
    LongStream bestTimes(Trace other) {
        return IntStream.range(0, Math.min(timedSteps(), other.timedSteps()))
                .mapToLong(i -> Math.min(stepNanos.get(i), other.stepNanos.get(i)));
    }
}
