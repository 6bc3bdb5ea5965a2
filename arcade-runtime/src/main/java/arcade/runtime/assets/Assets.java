package arcade.runtime.assets;

import arcade.api.Resource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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

    public void remove(AssetKey key) {
        byKey.remove(key);
        changes.incrementAndGet();
    }

    public @Nullable Asset get(AssetKey key) {
        return byKey.get(key);
    }

    /** Returns a view of all that there is. */
    public Map<AssetKey, Asset> all() {
        return Collections.unmodifiableMap(byKey);
    }

    /** Returns a number that grows with every change. */
    public long version() {
        return changes.get();
    }

    /** Describes the pictures and sounds, in the order of their paths. */
    public List<Resource> resources() {
        List<Resource> resources = new ArrayList<>();
        byKey.forEach((key, asset) -> {
            if (asset instanceof Picture picture) {
                resources.add(Resource.sprite(key.path())
                        .withFrameSize(picture.frameWidth(), picture.frameHeight())
                        .withGaps(picture.margin(), picture.spacing()));
            } else if (asset instanceof Clip) {
                resources.add(Resource.sound(key.path()));
            }
        });
        resources.sort(Comparator.comparing(Resource::path));
        return List.copyOf(resources);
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
