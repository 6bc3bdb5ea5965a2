package arcade.core.run;

/** Turns the clock's steps into those of a run, which may be slowed. */
final class RunPace {
    /** The part of a step that is due. */
    private long hundredths;

    private boolean running;

    /** Returns how many steps are due at a percentage of the usual speed. After a stop that is one, however long it was. */
    long pass(long elapsed, int percent) {
        long due = running ? hundredths + elapsed * percent : 100;
        hundredths = due % 100;
        running = true;
        return due / 100;
    }

    void stop() {
        running = false;
    }
}
