package arcade.runtime.render;

import arcade.api.Pixels;
import arcade.runtime.assets.Assets;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sprites as displays ask for them, alone on a transparent background. The least recently used are evicted. */
final class SpriteCache {
    private static final int MAX_SPRITES = 8192;
    private static final long MAX_PIXELS = 4L << 20;

    private final Map<SpriteVariant, Pixels> byVariant = new LinkedHashMap<>(64, 0.75f, true);
    private long size;

    @Nullable
    Pixels get(SpriteVariant variant) {
        return byVariant.get(variant);
    }

    void put(SpriteVariant variant, Pixels pixels) {
        Iterator<Pixels> oldest = byVariant.values().iterator();
        size += pixels.argb().length;
        while (oldest.hasNext() && (size > MAX_PIXELS || byVariant.size() >= MAX_SPRITES)) {
            size -= oldest.next().argb().length;
            oldest.remove();
        }
        byVariant.put(variant, pixels);
    }

    /** Evicts pictures that have been replaced. */
    void refresh(Assets assets) {
        for (Iterator<Map.Entry<SpriteVariant, Pixels>> each =
                        byVariant.entrySet().iterator();
                each.hasNext(); ) {
            Map.Entry<SpriteVariant, Pixels> entry = each.next();
            if (!entry.getKey().sheet.isIn(assets)) {
                size -= entry.getValue().argb().length;
                each.remove();
            }
        }
    }
}
