package arcade.runtime.wire;

import arcade.api.Drawable;
import arcade.runtime.assets.Asset;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.audio.Cue;
import arcade.runtime.plugin.FaultReport;
import arcade.runtime.plugin.Inspection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a game's process tells the host. */
public sealed interface Reply {
    /** A reply that completes a {@link Request}. */
    sealed interface Answer extends Reply {}

    /** An asset, sent once, ahead of the first answer that needs it. */
    record Loaded(AssetKey key, Asset asset) implements Reply {}

    /** A missing or broken resource. */
    record Problem(String text) implements Reply {}

    record Done() implements Answer {}

    record Inspected(Inspection inspection) implements Answer {}

    /**
     * The state of the run after a batch.
     *
     * @param nanos how long the batch's steps took
     * @param checkpoints the hash at each whole second of the run that the batch reached
     * @param storage the game's storage, if the batch changed it
     * @param drawables the last step's picture, if it was asked for and the batch arrived
     */
    record Progress(
            long steps,
            long score,
            boolean over,
            long hash,
            boolean textEntry,
            long nanos,
            List<Long> checkpoints,
            List<Cue> cues,
            @Nullable Map<String, String> storage,
            @Nullable List<Drawable> drawables)
            implements Answer {}

    /** The game failed, after this many whole steps of its run and with this score, and its process ends. */
    record Fault(FaultReport report, long steps, long score) implements Answer {}
}
