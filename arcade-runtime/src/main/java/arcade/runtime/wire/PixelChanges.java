package arcade.runtime.wire;

import java.nio.IntBuffer;
import java.util.Arrays;

/** A picture as the runs of pixels in which it differs from another of its size. */
public final class PixelChanges {
    /** Fewer unchanged pixels than this are cheaper to repeat than to skip. */
    private static final int MIN_GAP = 8;

    private PixelChanges() {}

    public static void write(Out out, IntBuffer pixels, IntBuffer earlier) {
        int[] now = copy(pixels);
        int[] before = copy(earlier);
        int end = 0;
        while (end < now.length) {
            int skipped = Arrays.mismatch(now, end, now.length, before, end, now.length);
            int start = skipped < 0 ? now.length : end + skipped;
            out.number(start - end);
            end = start;
            for (int i = start; i < now.length && i - end < MIN_GAP; i++) {
                end = now[i] != before[i] ? i + 1 : end;
            }
            out.ints(IntBuffer.wrap(now, start, end - start));
        }
    }

    public static int[] read(In in, IntBuffer earlier) {
        int[] pixels = copy(earlier);
        for (int end = 0; end < pixels.length; ) {
            int start = end + (int) in.number(0, pixels.length - end);
            int[] run = in.ints();
            if (run.length > pixels.length - start) {
                throw new MalformedData("a change goes past the end of its picture");
            }
            System.arraycopy(run, 0, pixels, start, run.length);
            end = start + run.length;
        }
        return pixels;
    }

    private static int[] copy(IntBuffer pixels) {
        int[] copy = new int[pixels.remaining()];
        pixels.get(copy);
        return copy;
    }
}
