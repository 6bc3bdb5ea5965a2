package arcade.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Measurements of one thing. */
public final class Samples {
    private final List<Double> values = new ArrayList<>();

    public void add(double value) {
        values.add(value);
    }

    public double median() {
        return percentile(50);
    }

    /** Returns the least value that this share of them does not exceed. */
    public double percentile(int percent) {
        Collections.sort(values);
        return values.get((values.size() * percent + 99) / 100 - 1);
    }
}
