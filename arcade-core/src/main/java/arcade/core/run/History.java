package arcade.core.run;

import arcade.api.Drawable;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Ticks;
import arcade.runtime.wire.PictureCodec;
import arcade.runtime.wire.Reply;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The pictures of a run's last half minute, for rewinding and for GIFs, within a fixed amount of memory. A busy game
 * gets fewer pictures a second, not fewer seconds.
 */
public final class History {
    /** How far back it reaches. */
    public static final int STEPS = 32 * Ticks.PER_SECOND;

    private static final int BYTES_PER_STEP = (8 << 20) / STEPS;
    private static final int LEAST_STEPS_APART = 2;

    /** The picture after some steps, and the run's hash there. */
    public static final class Moment {
        private final long steps;
        private final long hash;
        private final byte[] picture;

        private Moment(long steps, long hash, byte[] picture) {
            this.steps = steps;
            this.hash = hash;
            this.picture = picture;
        }

        public long steps() {
            return steps;
        }

        long hash() {
            return hash;
        }

        /** Returns the picture, at the size and with the assets of another of the same game. */
        public Scene scene(Scene like) {
            return new Scene(like.width(), like.height(), PictureCodec.unpack(picture), like.assets());
        }
    }

    private final Deque<Moment> moments = new ArrayDeque<>();

    /** Keeps the picture of a batch, if it has one. The larger the pictures, the more are skipped, to stay within 8 MB. */
    void offer(Reply.Progress progress) {
        List<Drawable> drawables = progress.drawables();
        Moment last = moments.peekLast();
        int apart = last == null ? 0 : Math.max(LEAST_STEPS_APART, last.picture.length / BYTES_PER_STEP);
        if (drawables == null || (last != null && progress.steps() < last.steps + apart)) {
            return;
        }
        moments.add(new Moment(progress.steps(), progress.hash(), PictureCodec.pack(drawables)));
        while (moments.getFirst().steps < progress.steps() - STEPS) {
            moments.remove();
        }
    }

    /** Forgets what came after this many steps. */
    void cutAfter(long steps) {
        moments.removeIf(moment -> moment.steps > steps);
    }

    /** Returns the moments from this many steps on, oldest first. */
    public List<Moment> since(long steps) {
        List<Moment> recent = new ArrayList<>(moments);
        recent.removeIf(moment -> moment.steps < steps);
        return recent;
    }
}
