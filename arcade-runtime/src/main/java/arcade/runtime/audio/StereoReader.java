package arcade.runtime.audio;

import arcade.api.SoundReader;
import arcade.runtime.assets.Clip;

/** A clip as a display reads it. */
public final class StereoReader implements SoundReader {
    private final Clip.Reader reader;
    private final boolean mono;
    private int left;

    public StereoReader(Clip clip) {
        reader = clip.open();
        mono = clip.channels() == 1;
        left = clip.frames();
        if (left > 0) {
            reader.seek(0);
        }
    }

    @Override
    public int read(short[] samples) {
        if (left == 0) {
            return -1;
        }
        int frames = Math.min(Math.min(left, reader.available()), samples.length / 2);
        left -= frames;
        reader.read(samples, 0, frames);
        for (int i = 2 * frames - 1; mono && i > 0; i--) {
            samples[i] = samples[i / 2];
        }
        return 2 * frames;
    }
}
