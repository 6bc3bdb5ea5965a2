package arcade.runtime.step;

import arcade.api.Event;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The events that a game receives, each with its step, in order. */
public final class InputLog {
    /** An event, and the step at whose start it is delivered. */
    public record Entry(long step, Event event) {}

    private final List<Entry> entries = new ArrayList<>();

    /** Appends an event, which must not be for an earlier step than the last. */
    public void add(long step, Event event) {
        if (step < 0
                || (!entries.isEmpty() && step < entries.get(entries.size() - 1).step())) {
            throw new IllegalArgumentException("an event for step " + step + " is out of order");
        }
        entries.add(new Entry(step, event));
    }

    /** Returns a new log of the steps from one up to, but not including, another. */
    public InputLog between(long from, long to) {
        InputLog part = new InputLog();
        part.entries.addAll(entries.subList(firstAt(from), firstAt(to)));
        return part;
    }

    /** Returns the events of one step. */
    public List<Event> at(long step) {
        List<Event> events = new ArrayList<>(0);
        for (int i = firstAt(step); i < entries.size() && entries.get(i).step() == step; i++) {
            events.add(entries.get(i).event());
        }
        return events;
    }

    /** Drops the events of this step and all later ones. */
    public void cutAt(long step) {
        entries.subList(firstAt(step), entries.size()).clear();
    }

    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    private int firstAt(long step) {
        int low = 0;
        int high = entries.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (entries.get(middle).step() < step) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
