package arcade.runtime.audio;

import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Clip;
import java.util.function.IntUnaryOperator;

/** Clips whose samples tell a test what is playing, and where. */
final class Clips {
    /** A tenth of a second at a constant 10,000. */
    static final Clip BEEP = mono(4800, frame -> 10_000);

    /** Ten seconds in which each sample is a twentieth of its own position. */
    static final Clip CLOCK = mono(480_000, frame -> frame / 20);

    /** Ten whole periods of a wave that never moves by more than 140 between samples. */
    static final Clip HUM = mono(4800, frame -> (int) (10_000 * Math.sin(2 * Math.PI * frame / 480)));

    private Clips() {}

    static Assets assets() {
        Assets assets = new Assets();
        assets.put(AssetKey.clip("beep"), BEEP);
        assets.put(AssetKey.clip("clock"), CLOCK);
        assets.put(AssetKey.clip("hum"), HUM);
        assets.put(AssetKey.clip("tick"), mono(200, frame -> 5000));
        assets.put(AssetKey.clip("empty"), mono(0, frame -> 0));
        assets.put(
                AssetKey.clip("sides"),
                new Clip(2, mono(9600, i -> i % 2 == 0 ? 1000 : -2000).samples()));
        return assets;
    }

    static Clip mono(int frames, IntUnaryOperator sample) {
        short[] samples = new short[frames];
        for (int i = 0; i < frames; i++) {
            samples[i] = (short) sample.applyAsInt(i);
        }
        return new Clip(1, samples);
    }
}
