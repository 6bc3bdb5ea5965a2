package arcade.runtime.step;

import arcade.api.Event;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** The events that a game receives, each with its step, in order. An entry takes eight bytes besides its event. */
public final class InputLog {
    /** An event, and the step at whose start it is delivered. */
    public record Entry(long step, Event event) {}

    // Logs share these arrays, so a filled place is never written again.
    private int[] steps = {};
    private Event[] events = {};
    private int start;
    private int end;

    /** Where this log's room in the arrays ends. */
    private int limit;

    /** Appends an event, which must not be for an earlier step than the last. */
    public void add(long step, Event event) {
        if (step < (end == start ? 0 : steps[end - 1]) || step > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("an event for step " + step + " is out of order");
        }
        reserve(1);
        steps[end] = (int) step;
        events[end++] = event;
    }

    /** Makes room for this many more events. */
    public void reserve(int more) {
        if (limit - end < more) {
            int size = end - start;
            limit = size + Math.max(more, 8 + size / 2);
            steps = Arrays.copyOfRange(steps, start, start + limit);
            events = Arrays.copyOfRange(events, start, start + limit);
            start = 0;
            end = size;
        }
    }

    /** Returns a new log of the steps from one up to, but not including, another. Nothing is copied. */
    public InputLog between(long from, long to) {
        InputLog part = new InputLog();
        part.steps = steps;
        part.events = events;
        part.start = firstAt(from);
        part.end = Math.max(part.start, firstAt(to));
        part.limit = part.end;
        return part;
    }

    /** Returns the events of one step. */
    public List<Event> at(long step) {
        int first = firstAt(step);
        return first == end || steps[first] != step
                ? List.of()
                : Collections.unmodifiableList(Arrays.asList(events).subList(first, firstAt(step + 1)));
    }

    /** Drops the events of this step and all later ones. */
    public void cutAt(long step) {
        end = firstAt(step);
        limit = end;
    }

    /** Returns a view that follows the log. */
    public List<Entry> entries() {
        return new AbstractList<>() {
            @Override
            public Entry get(int index) {
                int at = start + Objects.checkIndex(index, size());
                return new Entry(steps[at], events[at]);
            }

            @Override
            public int size() {
                return end - start;
            }
        };
    }

    private int firstAt(long step) {
        int low = start;
        int high = end;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (steps[middle] < step) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
