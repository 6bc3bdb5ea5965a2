package arcade.core.run;

import arcade.core.replay.Replay;
import arcade.core.replay.RunStatus;
import arcade.runtime.render.Scene;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What a run is known to have been, up to the furthest step that it has played. Going back does not change it, so steps
 * that are played again can be compared with it, and a run that is left in mid-rewind is stored as it was.
 */
final class KnownSteps {
    /** The hash after each whole second, as a replay stores them. */
    final List<Long> checkpoints = new ArrayList<>();

    RunStatus end = RunStatus.START;
    Map<String, String> storage;

    /** The last picture that was shown at the end. */
    @Nullable
    Scene scene;

    /** The low half of the hash after each step. */
    private int[] hashes = new int[Ticks.PER_SECOND];

    KnownSteps(RunStart start) {
        storage = start.storage();
    }

    /** Returns the first frame in which a batch differs from what is known. */
    OptionalLong firstDifference(List<Long> played, RunStatus status) {
        long first = status.steps() - played.size();
        for (long frame = first; frame < Math.min(status.steps(), end.steps()); frame++) {
            if (hashes[(int) frame] != played.get((int) (frame - first)).intValue()) {
                return OptionalLong.of(frame);
            }
        }
        return end.steps() > 0 && status.contradicts(end)
                ? OptionalLong.of(Math.max(0, status.steps() - 1))
                : OptionalLong.empty();
    }

    /** Returns the first frame in which a batch of so many steps, which has been added, is known to differ from a recording. */
    OptionalLong firstDifference(Replay recording, int batchSteps, RunStatus status) {
        int first = (int) ((status.steps() - batchSteps) / Ticks.PER_SECOND);
        return recording.firstDifference(
                checkpoints.subList(0, (int) (status.steps() / Ticks.PER_SECOND)), first, status);
    }

    /** Adds the part of a batch that lies beyond the end. */
    void extend(List<Long> played, RunStatus status, Map<String, String> stored) {
        if (status.steps() > hashes.length) {
            hashes = Arrays.copyOf(hashes, (int) (status.steps() + status.steps() / 2));
        }
        long first = status.steps() - played.size();
        for (long frame = end.steps(); frame < status.steps(); frame++) {
            Long hash = played.get((int) (frame - first));
            hashes[(int) frame] = hash.intValue();
            if ((frame + 1) % Ticks.PER_SECOND == 0) {
                checkpoints.add(hash);
            }
        }
        end = status;
        storage = stored;
    }

    /** Makes an earlier state the end. */
    void cutAt(RunStatus status, Map<String, String> stored, Scene picture) {
        checkpoints
                .subList((int) (status.steps() / Ticks.PER_SECOND), checkpoints.size())
                .clear();
        end = status;
        storage = stored;
        scene = picture;
    }
}
