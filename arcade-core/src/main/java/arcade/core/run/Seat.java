package arcade.core.run;

import arcade.core.store.Profile;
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

    @Override
    public void poll(long nanos) {
        run.poll(nanos);
    }

    @Override
    public void close() {
        run.leave(this);
    }
}
