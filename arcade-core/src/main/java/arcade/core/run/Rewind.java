package arcade.core.run;

import arcade.core.base.Failure;
import arcade.core.process.GameFault;
import arcade.core.replay.Replay;
import arcade.runtime.render.Scene;
import java.util.List;

/**
 * Going back in a run. While the player looks through its pictures, another timeline replays the run up to the oldest.
 * The run itself is not touched until that timeline is known to have reached the same state.
 */
public final class Rewind implements Activity {
    private final Run run;
    private final List<History.Moment> moments;
    private final Scene presentScene;
    private final long present;
    private Timeline timeline;
    private long cursor;
    private int shown;
    private Scene scene;

    Rewind(Run run, Timeline branch, Replay past, List<History.Moment> moments, Scene presentScene) {
        this.run = run;
        this.moments = moments;
        this.presentScene = presentScene;
        timeline = branch;
        present = past.end().steps();
        cursor = present;
        moments.removeIf(moment -> moment.steps() == present);
        shown = moments.size();
        scene = presentScene;
        timeline.begin(past);
        timeline.seek(moments.get(0).steps());
    }

    /** Moves through the pictures by some steps: back if negative. */
    public void move(int steps) {
        cursor = Math.max(moments.get(0).steps(), Math.min(present, cursor + steps));
        int index = cursor == present ? moments.size() : moments.size() - 1;
        while (index < moments.size() && moments.get(index).steps() > cursor) {
            index--;
        }
        if (index != shown) {
            shown = index;
            scene = isAtPresent() ? presentScene : moments.get(index).scene(scene);
        }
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
     * Seeks to the moment that is shown, and says whether the run now goes on from there.
     *
     * @throws Failure if the game does not come to the same state again
     */
    public boolean commit() {
        History.Moment moment = moments.get(shown);
        timeline.seek(moment.steps());
        if (timeline.state() == Timeline.State.SEEKING) {
            return false;
        }
        GameFault fault = timeline.fault();
        if (timeline.state() != Timeline.State.READY || timeline.status().hash() != moment.hash()) {
            throw new Failure(timeline.game().name() + " cannot rewind: it "
                    + (fault != null ? fault.getMessage() : "does not play the same way twice"));
        }
        timeline = run.continueFrom(timeline);
        return true;
    }

    @Override
    public void poll(long nanos) {
        timeline.poll(nanos);
    }

    @Override
    public void close() {
        timeline.close();
    }
}
