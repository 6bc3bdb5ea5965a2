package arcade.core.author.check;

import arcade.core.run.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A run that was played a step at a time: the hash after each step, and how long each took. */
record Trace(List<Long> hashes, List<Long> nanos) {
    /** Plays a run that has been begun, until it ends, fails, has had this many steps, or is out of time. */
    static Trace of(Timeline run, int maxSteps, BooleanSupplier hasTime) {
        Trace trace = new Trace(new ArrayList<>(), new ArrayList<>());
        run.await(0);
        while (trace.steps() < maxSteps && hasTime.getAsBoolean()) {
            long before = System.nanoTime();
            run.await(trace.steps() + 1L);
            if (run.status().steps() == trace.steps()) {
                break;
            }
            trace.nanos.add(System.nanoTime() - before);
            trace.hashes.add(run.status().hash());
        }
        return trace;
    }

    int steps() {
        return hashes.size();
    }

    /** Returns the first frame that differs, or that only one of the two has. */
    OptionalInt firstDifference(Trace other) {
        return IntStream.range(0, Math.max(steps(), other.steps()))
                .filter(i ->
                        i >= Math.min(steps(), other.steps()) || !hashes.get(i).equals(other.hashes.get(i)))
                .findFirst();
    }

    /** Returns each step's better time in two runs of the same input, which leaves out most of the machine's noise. */
    LongStream bestTimes(Trace other) {
        return IntStream.range(0, Math.min(steps(), other.steps()))
                .mapToLong(i -> Math.min(nanos.get(i), other.nanos.get(i)));
    }
}
