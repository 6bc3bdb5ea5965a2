package arcade.runtime.wire;

import arcade.api.Drawable;
import arcade.api.Standings;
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

    /** A snapshot has been taken after this many steps, and those of some other steps have made room for it. */
    record Kept(long step, List<Long> dropped) implements Reply {
        /** The most snapshots that a game has at once. */
        public static final int MAX_COUNT = 1024;
    }

    /** The game has no snapshots any more, and gets none. The reason completes "It has no snapshots, as". */
    record Refused(String reason) implements Reply {}

    /** How a run came out, sent ahead of each answer that finds it over. */
    record Ended(Standings standings) implements Reply {}

    record Done() implements Answer {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Samples(short[] samples) implements Answer {}

    record Inspected(Inspection inspection) implements Answer {}

    /**
     * The state of the run after a batch.
     *
     * @param nanos how long the batch's steps took
     * @param hashes the run's hash after each step of the batch
     * @param storage the game's storage, if the batch changed it or restored a snapshot
     * @param drawables the last step's picture, if it was asked for
     */
    record Progress(
            long steps,
            long score,
            boolean over,
            long hash,
            boolean textEntry,
            long nanos,
            List<Long> hashes,
            List<Cue> cues,
            @Nullable Map<String, String> storage,
            @Nullable List<Drawable> drawables)
            implements Answer {}

    /** The game failed, after this many whole steps of its run and with this score, and its process ends. */
    record Fault(FaultReport report, long steps, long score) implements Answer {}
}
