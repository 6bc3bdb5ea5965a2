package arcade.kit;

import java.util.Comparator;
import java.util.PriorityQueue;

/** A clock of steps with its timers. Those due in the same step fire in the order in which they were set. */
final class Timers implements Comparator<Timer> {
    private final PriorityQueue<Timer> waiting = new PriorityQueue<>(this);
    private long now;
    private long made;

    Timer set(int steps, boolean repeats, Runnable action) {
        if (steps < 1) {
            throw new IllegalArgumentException("A timer waits 1 step or more, not " + steps);
        }
        Timer timer = new Timer(this, now + steps, repeats ? steps : 0, made++, action);
        waiting.add(timer);
        return timer;
    }

    long now() {
        return now;
    }

    void step() {
        now++;
        while (!waiting.isEmpty() && waiting.peek().isDue()) {
            Timer timer = waiting.remove();
            if (timer.isActive()) {
                timer.fire();
            }
            if (timer.isActive()) {
                waiting.add(timer);
            }
        }
    }

    @Override
    public int compare(Timer first, Timer second) {
        return first.compareDue(second);
    }
}
