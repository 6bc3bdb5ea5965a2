package arcade.runtime.assets;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The assets of one game, or of the cabinet. Any thread may read them while one thread adds to them. */
public final class Assets {
    private final Map<AssetKey, Asset> byKey = new ConcurrentHashMap<>();

    private final AtomicLong changes = new AtomicLong();

    /** Adds or replaces an asset. */
    public void put(AssetKey key, Asset asset) {
        byKey.put(key, asset);
        changes.incrementAndGet();
    }

    /** Returns a number that grows with every change. */
    public long version() {
        return changes.get();
    }

    public @Nullable Picture picture(String path) {
        return byKey.get(AssetKey.picture(path)) instanceof Picture picture ? picture : null;
    }

    public @Nullable Clip clip(String path) {
        return byKey.get(AssetKey.clip(path)) instanceof Clip clip ? clip : null;
    }

    public @Nullable Letter letter(String font, int size, int codePoint) {
        return byKey.get(AssetKey.letter(font, size, codePoint)) instanceof Letter letter ? letter : null;
    }
}
