package arcade.core.author.check;

import arcade.core.replay.Playback;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A run that was played a step at a time: the hash after each step, and how long each took. */
record Trace(List<Long> hashes, List<Long> nanos) {
    /** Plays a run that has been begun, until it ends, fails, or has had this many steps or this much time. */
    static Trace of(Playback run, int maxSteps, long maxNanos) {
        Trace trace = new Trace(new ArrayList<>(), new ArrayList<>());
        run.runTo(0);
        long began = System.nanoTime();
        for (long before = began; trace.steps() < maxSteps && before - began < maxNanos; before = System.nanoTime()) {
            run.runTo(trace.steps() + 1L);
            if (run.standing().steps() == trace.steps()) {
                break;
            }
            trace.nanos.add(System.nanoTime() - before);
            trace.hashes.add(run.standing().hash());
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

    /** Returns each step's best time among runs of the same input, which leaves out what else the machine was doing. */
    static long[] bestTimes(List<Trace> traces) {
        int steps = traces.stream().mapToInt(Trace::steps).min().orElse(0);
        return IntStream.range(0, steps)
                .mapToLong(i -> traces.stream()
                        .mapToLong(trace -> trace.nanos.get(i))
                        .min()
                        .orElseThrow())
                .toArray();
    }
}
