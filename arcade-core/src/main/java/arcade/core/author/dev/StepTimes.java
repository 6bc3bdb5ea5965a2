package arcade.core.author.dev;

import arcade.runtime.step.Ticks;
import java.util.Arrays;
import java.util.stream.LongStream;

/** How long the last second's steps took, each from being asked for until its picture was there. */
public final class StepTimes {
    private final long[] nanos = new long[Ticks.PER_SECOND];
    private long count;
    private long askedAt;
    private int askedSteps;

    void asked(int steps) {
        askedSteps = steps;
        askedAt = System.nanoTime();
    }

    void answered() {
        if (askedSteps > 0) {
            nanos[(int) (count++ % nanos.length)] = (System.nanoTime() - askedAt) / askedSteps;
            askedSteps = 0;
        }
    }

    void clear() {
        count = 0;
        askedSteps = 0;
    }

    public double meanMillis() {
        return recent().average().orElse(0) / 1e6;
    }

    public double worstMillis() {
        return (double) recent().max().orElse(0) / 1e6;
    }

    private LongStream recent() {
        return Arrays.stream(nanos).limit(count);
    }
}
