package arcade.core.author.dev;

import arcade.runtime.step.Ticks;
import java.util.Arrays;
import java.util.stream.LongStream;

/** How long the last second's steps took, each from being asked for until its picture was there. */
public final class StepTimes {
    private final long[] nanos = new long[Ticks.PER_SECOND];
    private long count;

    void add(long stepNanos) {
        nanos[(int) (count++ % nanos.length)] = stepNanos;
    }

    void clear() {
        count = 0;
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
