package arcade.core.process;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Pixels;
import arcade.api.Tune;
import arcade.api.Wave;
import arcade.runtime.assets.Asset;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Picture;
import arcade.runtime.assets.TuneClip;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SharedAssetsTest {
    private final SharedAssets assets = new SharedAssets();

    private Asset share(Asset asset) {
        return assets.share(Path.of("game.jar"), AssetKey.picture("a"), asset);
    }

    private static Picture sheet(int frameWidth, int... argb) {
        return new Picture(Pixels.of(2, 1, argb), frameWidth, 1);
    }

    private static TuneClip tune(String notes) {
        return new TuneClip(List.of(Tune.of(Wave.SQUARE, 100, notes)));
    }

    @Test
    void theSameContentIsHeldOnce() {
        Asset picture = share(sheet(2, 1, 2));
        assertThat(share(sheet(2, 1, 2))).isSameAs(picture);
        Asset tune = share(tune("C4 E4"));
        assertThat(share(tune("C4 E4"))).isSameAs(tune);
    }

    @Test
    void otherPixelsFramesOrNotesAreNotTakenForEarlierOnes() {
        for (Asset each : List.of(sheet(2, 1, 2), sheet(2, 1, 3), sheet(1, 1, 3), tune("C4 E4"), tune("C4 F4"))) {
            assertThat(share(each)).isSameAs(each);
        }
    }
}
