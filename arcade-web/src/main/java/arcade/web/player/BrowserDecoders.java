package arcade.web.player;

import arcade.api.DisplayContext;
import arcade.api.Pixels;
import arcade.runtime.assets.Clip;
import arcade.runtime.assets.Decoders;
import arcade.runtime.assets.PcmClip;
import arcade.runtime.assets.Typeface;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** A game's files as the browser has decoded them, before the game began. */
record BrowserDecoders(GameData data) implements Decoders {
    /** The object of that name in decoders.js. Each array begins with a few numbers that describe the rest. */
    @JSClass(name = "decoders")
    static final class Decoded implements JSObject {
        private Decoded() {}

        /** Returns the width and the height, and then the pixels. */
        static native int @Nullable [] picture(String path);

        /** Returns the number of channels, and then the samples. */
        static native short @Nullable [] sound(String path);

        /** Fills an SVG path, in pixels from the top left, and returns only each pixel's coverage. */
        static native int[] fill(String path, int width, int height);
    }

    @Override
    public Pixels picture(String path) throws IOException {
        int[] decoded = found(Decoded.picture(path));
        return Pixels.of(decoded[0], decoded[1], Arrays.copyOfRange(decoded, 2, decoded.length));
    }

    @Override
    public Clip sound(String path) throws IOException {
        Clip ready = data.decoded().get(path);
        if (ready != null) {
            return ready;
        }
        GameData.SoundFile file = found(data.sounds().get(path));
        short[] decoded = found(Decoded.sound(path));
        short[] samples = new short[file.frames() * decoded[0]];
        System.arraycopy(decoded, 1, samples, 0, Math.min(samples.length, decoded.length - 1));
        return new PcmClip(decoded[0], DisplayContext.SAMPLE_RATE, samples, file.loop());
    }

    @Override
    public short[] block(String path, int block) {
        throw new IllegalStateException("No sound is streamed in a browser");
    }

    @Override
    public Typeface font(String path) throws IOException {
        return new BrowserTypeface(found(data.fonts().get(path)));
    }

    private static <T> T found(@Nullable T decoded) throws IOException {
        if (decoded == null) {
            throw new IOException("there is no such file that can be decoded");
        }
        return decoded;
    }
}
