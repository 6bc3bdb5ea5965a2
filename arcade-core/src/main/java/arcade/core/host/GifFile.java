package arcade.core.host;

import static java.nio.charset.StandardCharsets.US_ASCII;

import arcade.api.Area;
import arcade.api.Pixels;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Ticks;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes scenes as a looping GIF. Each frame holds only what changed, in a palette of its own. */
final class GifFile implements Closeable {
    /** The steps between frames that viewers still play at the right speed. */
    static final int STEPS_APART = 2;

    private static final int MAX_DELAY = 0xFFFF;
    private static final int EXTENSION = 0x21;
    private static final int APPLICATION = 0xFF;
    private static final int GRAPHIC_CONTROL = 0xF9;
    private static final int IMAGE = 0x2C;
    private static final int TRAILER = 0x3B;
    private static final int TRUE_COLOR_SOURCE = 0x70;
    private static final int STAYS_AND_HAS_TRANSPARENCY = 0x05;
    private static final int OWN_PALETTE_OF_256 = 0x87;

    private final OutputStream out;
    private final Lzw lzw;
    private final Frames frames = new Frames();
    private int[] shown = new int[0];
    private @Nullable GifPatch waiting;
    private long waitingSince;
    private long latest;

    GifFile(Path path) throws IOException {
        out = new BufferedOutputStream(Files.newOutputStream(path));
        lzw = new Lzw(out);
    }

    /** Adds the picture after this many steps. */
    void add(Scene scene, long steps) throws IOException {
        latest = steps;
        Pixels pixels = frames.next(scene, List.of(), false).pixels();
        if (shown.length == 0) {
            shown = new int[pixels.argb().length];
            writeHeader(pixels);
        }
        GifPatch patch = GifPatch.between(shown, pixels);
        if (patch != null) {
            writeWaiting(steps);
            waiting = patch;
            waitingSince = steps;
        }
    }

    private void writeHeader(Pixels screen) throws IOException {
        out.write("GIF89a".getBytes(US_ASCII));
        words(screen.width(), screen.height());
        bytes(TRUE_COLOR_SOURCE, 0, 0);
        // The extension that makes it loop for ever.
        bytes(EXTENSION, APPLICATION, 11);
        out.write("NETSCAPE2.0".getBytes(US_ASCII));
        bytes(3, 1, 0, 0, 0);
    }

    private void writeWaiting(long until) throws IOException {
        GifPatch patch = waiting;
        if (patch == null) {
            return;
        }
        bytes(EXTENSION, GRAPHIC_CONTROL, 4, STAYS_AND_HAS_TRANSPARENCY);
        words((int) Math.min(MAX_DELAY, hundredths(until) - hundredths(waitingSince)));
        bytes(GifPatch.UNCHANGED, 0, IMAGE);
        Area area = patch.area();
        words(area.x(), area.y(), area.width(), area.height());
        bytes(OWN_PALETTE_OF_256);
        for (int color : patch.palette()) {
            bytes(color >> 16, color >> 8, color);
        }
        lzw.write(patch.indexes());
    }

    private static long hundredths(long steps) {
        return steps * 100 / Ticks.PER_SECOND;
    }

    private void bytes(int... values) throws IOException {
        for (int value : values) {
            out.write(value);
        }
    }

    private void words(int... values) throws IOException {
        for (int value : values) {
            bytes(value, value >> 8);
        }
    }

    @Override
    public void close() throws IOException {
        try (out) {
            writeWaiting(latest + STEPS_APART);
            bytes(TRAILER);
        }
    }
}
