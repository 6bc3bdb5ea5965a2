package arcade.core.run;

import arcade.api.Event;
import arcade.core.store.Profile;
import java.util.List;
import java.util.function.Consumer;

/**
 * One person's place in a run. Closing it leaves the run.
 *
 * @param number the player that their buttons are logged as, from 1, or 0 for a spectator
 */
public record Seat(Run run, int number, Profile profile, Consumer<String> notices) implements Activity {
    /** Says whether this seat has the saved progress and the raw keys and mouse, and restarts, rewinds and ends the run. */
    public boolean leads() {
        return number == 1;
    }

    public boolean plays() {
        return number > 0;
    }

    /** Queues input as this seat's player's, and ends its pause. */
    public void input(List<Event> events) {
        if (plays()) {
            run.input(this, events);
        }
    }

    /** Holds the run until the next {@link #input}, or for 30 seconds at most unless this is the first seat. */
    public void pause() {
        if (plays()) {
            run.pause(this);
        }
    }

    public RunView view() {
        return plays() ? run.view() : run.lastView();
    }

    @Override
    public void poll(long nanos) {
        if (plays()) {
            run.poll(nanos);
        }
    }

    @Override
    public void close() {
        run.leave(this);
    }
}
