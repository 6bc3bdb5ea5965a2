package arcade.core.run;

import arcade.core.process.GameFault;
import arcade.runtime.audio.Cue;
import arcade.runtime.audio.Soundtrack;
import arcade.runtime.step.Ticks;
import arcade.runtime.wire.Reply;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The host's half of a game's snapshots: their steps, and the sounds that were playing at each. */
final class SnapshotIndex {
    /** A seek replays up to this much before its target, so that a restore that went wrong shows in the hashes. */
    private static final long CHECK_NANOS = 16_000_000;

    private final NavigableMap<Long, Soundtrack> soundtracks = new TreeMap<>();
    /** Snapshots from the batch that is under way, whose cues have not come yet. */
    private final NavigableSet<Long> pending = new TreeSet<>();

    private @Nullable String refusal;
    private long stepNanos;

    /** Notes a snapshot. The soundtrack is the game's at {@code now}, the step that it last reported. */
    void accept(Reply.Kept kept, long now, Soundtrack soundtrack) throws GameFault {
        if (kept.step() == now) {
            soundtracks.put(now, soundtrack.copyAt(now));
        } else {
            pending.add(kept.step());
        }
        kept.dropped().forEach(soundtracks::remove);
        kept.dropped().forEach(pending::remove);
        if (refusal != null || soundtracks.size() + pending.size() > Reply.Kept.MAX_COUNT) {
            throw GameFault.of("sent the cabinet nonsense: too many snapshots");
        }
    }

    void accept(Reply.Refused refused) {
        refusal = refused.reason();
        cutAfter(-1);
    }

    /** Advances a soundtrack through a batch, and keeps a copy of it for each of the batch's snapshots. */
    void follow(Reply.Progress progress, Soundtrack soundtrack) {
        List<Cue> cues = progress.cues();
        int next = 0;
        for (long step : pending.subSet(progress.steps() - progress.hashes().size(), false, progress.steps(), true)) {
            int first = next;
            while (next < cues.size() && cues.get(next).step() < step) {
                next++;
            }
            soundtrack.advance(step, cues.subList(first, next));
            soundtracks.put(step, soundtrack.copyAt(step));
        }
        pending.clear();
        soundtrack.advance(progress.steps(), next == 0 ? cues : cues.subList(next, cues.size()));
        if (!progress.hashes().isEmpty()) {
            stepNanos += (progress.nanos() / progress.hashes().size() - stepNanos) / 8;
        }
    }

    /** Returns the latest snapshot that leaves a second of steps to check before a target, or fewer of a slow game's. */
    OptionalLong before(long target) {
        long checked = Math.max(1, Math.min(Ticks.PER_SECOND, CHECK_NANOS / Math.max(1, stepNanos)));
        Long step = soundtracks.floorKey(Math.max(0, target - checked));
        return step == null ? OptionalLong.empty() : OptionalLong.of(step);
    }

    boolean has(long step) {
        return soundtracks.containsKey(step);
    }

    Soundtrack soundtrackAt(long step) {
        return Objects.requireNonNull(soundtracks.get(step)).copyAt(step);
    }

    void cutAfter(long step) {
        soundtracks.tailMap(step, false).clear();
        pending.clear();
    }

    /** Returns why the game has no snapshots, if it has said so. */
    Optional<String> refusal() {
        return Optional.ofNullable(refusal);
    }
}
