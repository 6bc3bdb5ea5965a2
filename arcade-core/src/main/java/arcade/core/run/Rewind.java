package arcade.core.run;

import arcade.core.process.GameFault;
import arcade.core.replay.RunStatus;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Ticks;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Going back in a run. With snapshots the game itself follows the player. Without, the player looks through the run's
 * pictures while another process replays it. Either way the run keeps its end until it has reached the chosen step with
 * the same hashes. Any thread may call it, as it takes the run's lock.
 */
public final class Rewind implements Activity {
    /** A slow game that is this close behind the player goes on from its next picture, which saves another seek. */
    private static final int MAX_LAG_STEPS = 2 * Ticks.PER_SECOND;

    public enum Phase {
        CHOOSING,
        /** The game is on its way to the chosen step. */
        COMMITTING,
        /** The game is on its way back to where the rewind began. */
        RETURNING,
        /** The run goes on from the chosen step. */
        DONE,
        /** The run is as it was. */
        CANCELLED
    }

    /** What a rewind does to a run's place in the score tables. */
    public enum Effect {
        /** The score so far stays in its table, and what follows is a new entry among the rewound runs. */
        KEEPS_SCORE,
        /** What follows counts among the rewound runs, and there is no other entry to keep. */
        COUNTS_AS_REWOUND,
        UNRANKED
    }

    /**
     * A rewind at one moment.
     *
     * @param step the chosen step
     * @param end where the run was when the rewind began
     * @param progress how far the game has come on its way, from 0 to 1
     */
    public record Status(Phase phase, long step, RunStatus end, double progress, Effect effect) {}

    private final Run run;
    private final Timeline timeline;
    private final Effect effect;
    private final Consumer<String> notices;
    /** The run at its end, which is null while its last steps are still being played. */
    private @Nullable RunView present;

    private Phase phase = Phase.CHOOSING;
    private long stepsBack;
    private History.@Nullable Moment moment;
    private Scene scene;

    Rewind(Run run, Timeline timeline, Effect effect, Consumer<String> notices) {
        this.run = run;
        this.timeline = timeline;
        this.effect = effect;
        this.notices = notices;
        scene = timeline.scene();
    }

    /** Moves the chosen step: back if negative. */
    public void move(long steps) {
        synchronized (run) {
            if (phase == Phase.CHOOSING) {
                stepsBack = Math.max(0, Math.min(end().steps() - 1, stepsBack - steps));
            }
        }
    }

    /** Has the run go on from the chosen step. */
    public void commit() {
        synchronized (run) {
            if (phase == Phase.CHOOSING) {
                long arriving = end().steps() - timeline.nextArrival();
                if (timeline.hasSnapshots()
                        && stepsBack > 0
                        && arriving > 0
                        && Math.abs(arriving - stepsBack) <= MAX_LAG_STEPS) {
                    stepsBack = arriving;
                }
                phase = stepsBack == 0 ? Phase.RETURNING : Phase.COMMITTING;
                run.followRewind(0);
            }
        }
    }

    /** Has the run go on from where it was. */
    public void cancel() {
        synchronized (run) {
            if (phase == Phase.CHOOSING || phase == Phase.COMMITTING) {
                phase = Phase.RETURNING;
                run.followRewind(0);
            }
        }
    }

    public Status status() {
        synchronized (run) {
            return new Status(phase, chosenStep(), end(), timeline.progress(), effect);
        }
    }

    private RunStatus end() {
        return present == null ? timeline.end() : present.status();
    }

    private long chosenStep() {
        return moment != null ? moment.steps() : end().steps() - stepsBack;
    }

    /** Says whether it is in charge of the timeline, which it is not until the run's last steps have been played. */
    boolean takeOver() {
        if (present == null && timeline.state() != Timeline.State.SEEKING) {
            present = timeline.view();
        }
        return present != null;
    }

    /** Moves the timeline, and returns the phase that it has come to. */
    Phase follow(long nanos) {
        if (phase == Phase.RETURNING) {
            timeline.seek(end().steps());
        } else {
            showPictureIfThereAreNoSnapshots();
            if (phase == Phase.COMMITTING || timeline.hasSnapshots()) {
                timeline.seek(chosenStep());
            } else if (chosenStep() < timeline.target()) {
                // Replaying takes long, and the player is likely to go further back meanwhile.
                timeline.seek(Math.max(1, chosenStep() - History.STEPS));
            }
        }
        timeline.poll(nanos);
        Timeline.State state = timeline.state();
        if (moment == null) {
            scene = timeline.scene();
        }
        if (phase == Phase.RETURNING) {
            phase = state == Timeline.State.SEEKING ? phase : Phase.CANCELLED;
        } else if (state == Timeline.State.FAULTED || state == Timeline.State.DIVERGED) {
            GameFault fault = timeline.fault();
            notices.accept(timeline.game().name() + " cannot rewind: it "
                    + (fault != null ? fault.getMessage() : "does not play the same way twice"));
            phase = Phase.RETURNING;
        } else if (phase == Phase.COMMITTING && state == Timeline.State.READY) {
            phase = Phase.DONE;
        }
        return phase;
    }

    private void showPictureIfThereAreNoSnapshots() {
        if (phase == Phase.COMMITTING) {
            return;
        }
        Scene atEnd = Objects.requireNonNull(present).scene();
        boolean needed = !timeline.hasSnapshots() && stepsBack > 0;
        History.Moment found = needed ? timeline.history().at(end().steps() - stepsBack) : null;
        if (found != moment) {
            moment = found;
            scene = found == null ? atEnd : found.scene(atEnd);
        }
    }

    /** Returns the run as it was left, with the chosen step's picture. */
    RunView view() {
        RunView end = present == null ? timeline.view() : present;
        Scene shown = present == null || stepsBack == 0 ? end.scene() : scene;
        return new RunView(
                end.game(), end.choice(), end.state(), end.status(), shown, end.soundtrack(), List.of(), false, null);
    }

    /** Ends it at once, as the run has ended or been restarted. */
    void abandon() {
        phase = Phase.CANCELLED;
    }

    @Override
    public void poll(long nanos) {
        synchronized (run) {
            run.followRewind(nanos);
        }
    }

    @Override
    public void close() {
        cancel();
    }
}
