package arcade.core.process;

import arcade.api.Tune;
import arcade.runtime.assets.Asset;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Picture;
import arcade.runtime.assets.TuneClip;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lets all runs of a game use one copy of each picture and tune. It keeps none alive. Thread-safe. */
final class SharedAssets {
    private static final int FIRST_SWEEP = 1024;

    private final Map<List<Object>, WeakReference<Asset>> latest = new HashMap<>();
    private int sweepAt = FIRST_SWEEP;

    /** Returns the asset that the JAR last gave under this key if it has the same content, and otherwise this one. */
    synchronized Asset share(Path jar, AssetKey key, Asset asset) {
        if (!(asset instanceof Picture || asset instanceof TuneClip)) {
            return asset;
        }
        List<Object> place = List.of(jar, key);
        WeakReference<Asset> reference = latest.get(place);
        Asset earlier = reference == null ? null : reference.get();
        if (earlier != null && haveSameContent(earlier, asset)) {
            return earlier;
        }
        latest.put(place, new WeakReference<>(asset));
        if (latest.size() >= sweepAt) {
            latest.values().removeIf(each -> each.refersTo(null));
            sweepAt = Math.max(FIRST_SWEEP, 2 * latest.size());
        }
        return asset;
    }

    private static boolean haveSameContent(Asset one, Asset other) {
        if (one instanceof Picture first && other instanceof Picture second) {
            return layout(first).equals(layout(second))
                    && Arrays.equals(first.pixels().argb(), second.pixels().argb());
        }
        return one instanceof TuneClip first
                && other instanceof TuneClip second
                && first.tunes().stream()
                        .map(Tune::tones)
                        .toList()
                        .equals(second.tunes().stream().map(Tune::tones).toList());
    }

    private static List<Integer> layout(Picture sheet) {
        return List.of(
                sheet.pixels().width(), sheet.frameWidth(), sheet.frameHeight(), sheet.margin(), sheet.spacing());
    }
}
