package arcade.runtime.assets;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The comments LOOPSTART, and LOOPLENGTH or LOOPEND, each a number of frames or a time such as {@code 1:02.5}. */
final class LoopTags {
    private LoopTags() {}

    /** Returns the loop that the comments give in a sound of so many frames, or null if they give none. */
    static @Nullable Loop read(Map<String, String> comments, int frames, int rate) {
        double start = frame(comments, "START", rate);
        double length = frame(comments, "LENGTH", rate);
        double end = length > 0 ? start + length : frame(comments, "END", rate);
        int from = Resampler.convertedFrames((long) Math.min(start, frames), rate);
        int to = Resampler.convertedFrames((long) (end > 0 ? Math.min(end, frames) : frames), rate);
        return from < to ? new Loop(from, to) : null;
    }

    /** Returns 0 if there is no such comment, or it is no number. */
    private static double frame(Map<String, String> comments, String name, int rate) {
        String value = comments.getOrDefault("LOOP" + name, comments.getOrDefault("LOOP_" + name, ""))
                .strip();
        if (value.isEmpty() || !value.matches("(\\d+:){0,2}\\d+(\\.\\d+)?")) {
            return 0;
        }
        double number = 0;
        for (String part : value.split(":", -1)) {
            number = 60 * number + Double.parseDouble(part);
        }
        return value.contains(":") || value.contains(".") ? Math.rint(number * rate) : number;
    }
}
