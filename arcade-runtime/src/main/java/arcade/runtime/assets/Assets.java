package arcade.runtime.assets;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The assets of one game, or of the cabinet. Any thread may read them while one thread adds to them. */
public final class Assets {
    private final Map<AssetKey, Asset> byKey = new ConcurrentHashMap<>();
    private final @Nullable Assets fallback;
    private final AtomicLong changes = new AtomicLong();

    public Assets() {
        fallback = null;
    }

    /** Makes an empty set that looks in another for what it lacks. */
    public Assets(Assets fallback) {
        this.fallback = fallback;
    }

    /** Adds or replaces an asset. */
    public void put(AssetKey key, Asset asset) {
        byKey.put(key, asset);
        changes.incrementAndGet();
    }

    /** Returns a number that grows with every change, here or in the fallback. */
    public long version() {
        return changes.get() + (fallback == null ? 0 : fallback.version());
    }

    public @Nullable Picture picture(String path) {
        return find(AssetKey.picture(path)) instanceof Picture picture ? picture : null;
    }

    public @Nullable Clip clip(String path) {
        return find(AssetKey.clip(path)) instanceof Clip clip ? clip : null;
    }

    public @Nullable Letter letter(String font, int size, int codePoint) {
        return find(AssetKey.letter(font, size, codePoint)) instanceof Letter letter ? letter : null;
    }

    private @Nullable Asset find(AssetKey key) {
        Asset asset = byKey.get(key);
        return asset != null || fallback == null ? asset : fallback.find(key);
    }
}
