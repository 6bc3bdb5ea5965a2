package arcade.kit;

/** An action that waits for its step. See {@link Game#after} and {@link Game#every}. */
public final class Timer {
    private final Timers owner;
    private final int period;
    private final Runnable action;
    private final long order;
    private long due;
    private boolean active = true;

    Timer(Timers owner, long due, int period, long order, Runnable action) {
        this.owner = owner;
        this.due = due;
        this.period = period;
        this.order = order;
        this.action = action;
    }

    /** Keeps the action from running again. Harmless when the timer has ended. */
    public void cancel() {
        active = false;
    }

    /** Says whether the action is still to run. */
    public boolean isActive() {
        return active;
    }

    /** Returns the steps until the action next runs, or 0 if it never will. */
    public int stepsLeft() {
        return active ? (int) (due - owner.now()) : 0;
    }

    boolean isDue() {
        return due <= owner.now();
    }

    int compareDue(Timer other) {
        return due != other.due ? Long.compare(due, other.due) : Long.compare(order, other.order);
    }

    void fire() {
        active = period > 0;
        due += period;
        action.run();
    }
}
