package arcade.runtime.audio;

import arcade.api.Tune;
import arcade.api.Wave;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.PcmClip;
import arcade.runtime.assets.TuneClip;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Clips whose samples tell a test what is playing, and where. */
final class Clips {
    /** A tenth of a second at a constant 10,000. */
    static final PcmClip BEEP = mono(4800, frame -> 10_000);

    /** Ten seconds in which each sample is a twentieth of its own position. */
    static final PcmClip CLOCK = mono(480_000, frame -> frame / 20);

    /** Ten whole periods of a wave that never moves by more than 140 between samples. */
    static final PcmClip HUM = mono(4800, frame -> (int) (10_000 * Math.sin(2 * Math.PI * frame / 480)));

    static final TuneClip TUNE =
            new TuneClip(List.of(Tune.of(Wave.SAW, 33.3, "C4 . G4"), Tune.of(Wave.NOISE, 20, "C7")));

    private Clips() {}

    static Assets assets() {
        Assets assets = new Assets();
        assets.put(AssetKey.clip("beep"), BEEP);
        assets.put(AssetKey.clip("clock"), CLOCK);
        assets.put(AssetKey.clip("hum"), HUM);
        assets.put(AssetKey.clip("tune"), TUNE);
        assets.put(AssetKey.clip("tick"), mono(200, frame -> 5000));
        assets.put(AssetKey.clip("empty"), mono(0, frame -> 0));
        assets.put(
                AssetKey.clip("sides"),
                new PcmClip(2, mono(9600, i -> i % 2 == 0 ? 1000 : -2000).samples()));
        return assets;
    }

    static PcmClip mono(int frames, IntUnaryOperator sample) {
        short[] samples = new short[frames];
        for (int i = 0; i < frames; i++) {
            samples[i] = (short) sample.applyAsInt(i);
        }
        return new PcmClip(1, samples);
    }
}
