package arcade.core.run;

import arcade.api.Drawable;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Thinning;
import arcade.runtime.step.Ticks;
import arcade.runtime.wire.PictureCodec;
import arcade.runtime.wire.Reply;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The pictures of a run, for GIFs and for rewinding a game that has no snapshots. The last half minute is kept in 8 MB,
 * so a busy game gets fewer pictures a second, not fewer seconds. Older pictures are thinned to fit in 2 MB.
 */
public final class History {
    /** How far back the recent pictures reach. */
    public static final int STEPS = 32 * Ticks.PER_SECOND;

    private static final int BYTES_PER_STEP = (8 << 20) / STEPS;
    private static final int LEAST_STEPS_APART = 2;
    private static final int MAX_OLDER_BYTES = 2 << 20;
    private static final int MAX_OLDER = 512;
    /** How many steps apart the recent and the older pictures are, when a recording is replayed to make them. */
    private static final int REPLAYED_STEPS_APART = 8;

    private static final int REPLAYED_OLDER_STEPS_APART = 5 * Ticks.PER_SECOND;

    /** The picture after some steps. */
    public static final class Moment {
        private final long steps;
        private final byte[] picture;

        private Moment(long steps, byte[] picture) {
            this.steps = steps;
            this.picture = picture;
        }

        public long steps() {
            return steps;
        }

        /** Says whether it takes so much room, as bitmaps do, that too few like it are kept to show movement. */
        public boolean isLarge() {
            return picture.length > REPLAYED_STEPS_APART * BYTES_PER_STEP;
        }

        /** Returns the picture, at the size and with the assets of another of the same game. */
        public Scene scene(Scene like) {
            return new Scene(like.width(), like.height(), PictureCodec.unpack(picture), like.assets());
        }
    }

    private final NavigableMap<Long, Moment> recent = new TreeMap<>();
    private final NavigableMap<Long, Moment> older = new TreeMap<>();

    /** Returns the next step whose picture is wanted, in a replay up to {@code end}. */
    static long nextPicture(long step, long end) {
        long apart = step == 0 ? 1 : step >= end - STEPS ? REPLAYED_STEPS_APART : REPLAYED_OLDER_STEPS_APART;
        return step + apart;
    }

    /** Keeps the picture of a batch, if it has one. The larger the pictures, the more are skipped. */
    void offer(Reply.Progress progress) {
        List<Drawable> drawables = progress.drawables();
        Moment last = recent.isEmpty() ? null : recent.lastEntry().getValue();
        int apart = last == null ? 0 : Math.max(LEAST_STEPS_APART, last.picture.length / BYTES_PER_STEP);
        if (drawables == null || (last != null && progress.steps() < last.steps + apart)) {
            return;
        }
        recent.put(progress.steps(), new Moment(progress.steps(), PictureCodec.pack(drawables)));
        while (recent.firstKey() < progress.steps() - STEPS) {
            keepAsOlder(recent.pollFirstEntry().getValue());
        }
    }

    private void keepAsOlder(Moment moment) {
        if (!older.isEmpty() && moment.steps < older.lastKey() + Ticks.PER_SECOND) {
            return;
        }
        older.put(moment.steps, moment);
        long bytes = 0;
        for (Moment each : older.values()) {
            bytes += each.picture.length;
        }
        while (older.size() > MAX_OLDER || (bytes > MAX_OLDER_BYTES && older.size() > 2)) {
            long least = Thinning.leastMissed(older.navigableKeySet(), moment.steps);
            bytes -= Objects.requireNonNull(older.remove(least)).picture.length;
        }
    }

    /** Forgets what came after this many steps. */
    void cutAfter(long steps) {
        recent.tailMap(steps, false).clear();
        older.tailMap(steps, false).clear();
    }

    /** Returns the last moment that is not after a step, or else the first, or null if there is none. */
    @Nullable
    Moment at(long step) {
        NavigableMap<Long, Moment> moments = older.isEmpty() || recent.floorKey(step) != null ? recent : older;
        Map.Entry<Long, Moment> found = moments.floorEntry(step);
        found = found != null ? found : moments.firstEntry();
        return found == null ? null : found.getValue();
    }

    /** Returns the recent moments from this many steps on, oldest first. */
    public List<Moment> since(long steps) {
        return List.copyOf(recent.tailMap(steps, true).values());
    }
}
