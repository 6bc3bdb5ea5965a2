package arcade.core.play;

import arcade.core.home.Failure;
import arcade.core.process.GameFault;
import arcade.core.replay.Playback;
import arcade.runtime.render.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Going back in a live run. While the player looks through its history, a second process replays the run up to the
 * oldest moment; the run itself is not touched until that process is known to have reached the same state.
 */
public final class Rewind implements AutoCloseable {
    private final LiveRun run;
    private final Playback standby;
    private final List<History.Moment> moments;
    private final long present;
    private long cursor;
    private int shown;
    private Scene scene;
    private boolean handedOver;

    /** Says whether the run has a past to go back to. */
    public static boolean isPossible(LiveRun run) {
        return run.playback().fault() == null && run.history().since(0).size() > 1;
    }

    /** Takes over a playback of the same game that has not begun. */
    public Rewind(LiveRun run, Playback standby) {
        this.run = run;
        this.standby = standby;
        Playback live = run.playback();
        present = live.status().steps();
        cursor = present;
        moments = run.history().since(0);
        moments.removeIf(moment -> moment.steps() == present);
        shown = moments.size();
        scene = live.scene();
        standby.begin(live.start(), live.input().between(0, present));
        standby.advanceTo(moments.get(0).steps());
    }

    /** Moves through time by some steps: back if negative. */
    public void move(int steps) {
        cursor = Math.max(moments.get(0).steps(), Math.min(present, cursor + steps));
        int index = cursor == present ? moments.size() : moments.size() - 1;
        while (index < moments.size() && moments.get(index).steps() > cursor) {
            index--;
        }
        if (index != shown) {
            shown = index;
            scene = isAtPresent() ? run.playback().scene() : moments.get(index).scene(scene);
        }
        standby.poll(4_000_000);
    }

    public boolean isAtPresent() {
        return shown == moments.size();
    }

    public long stepsBack() {
        return present - cursor;
    }

    /** Returns how much of the history has been gone through, from 0 to 1. */
    public double fraction() {
        return (double) stepsBack() / (double) (present - moments.get(0).steps());
    }

    public Scene scene() {
        return scene;
    }

    /**
     * Works toward the moment that is shown, and returns the run that goes on from it, or null if it is not there yet.
     *
     * @throws Failure if the game does not come to the same state again
     */
    public @Nullable LiveRun land(long nanos) {
        History.Moment moment = moments.get(shown);
        standby.advanceTo(moment.steps());
        if (!standby.poll(nanos)) {
            return null;
        }
        GameFault fault = standby.fault();
        if (fault != null
                || standby.status().steps() != moment.steps()
                || standby.status().hash() != moment.hash()) {
            throw new Failure(standby.game().name() + " cannot rewind: it "
                    + (fault != null ? fault.getMessage() : "does not play the same way twice"));
        }
        standby.input().cutAt(moment.steps());
        handedOver = true;
        return run.continuedBy(standby);
    }

    @Override
    public void close() {
        if (!handedOver) {
            standby.close();
        }
    }
}
