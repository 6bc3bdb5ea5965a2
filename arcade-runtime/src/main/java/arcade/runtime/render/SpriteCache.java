package arcade.runtime.render;

import arcade.api.Pixels;
import arcade.runtime.assets.Assets;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sprites as displays ask for them, alone on a transparent ground. The least recently used make way. */
final class SpriteCache {
    private static final int MAX_SPRITES = 8192;
    private static final long MAX_PIXELS = 4L << 20;

    private final Map<Look, Pixels> byLook = new LinkedHashMap<>(64, 0.75f, true);
    private long size;

    @Nullable
    Pixels get(Look look) {
        return byLook.get(look);
    }

    void put(Look look, Pixels pixels) {
        Iterator<Pixels> oldest = byLook.values().iterator();
        size += pixels.argb().length;
        while (oldest.hasNext() && (size > MAX_PIXELS || byLook.size() >= MAX_SPRITES)) {
            size -= oldest.next().argb().length;
            oldest.remove();
        }
        byLook.put(look, pixels);
    }

    /** Lets go of pictures that have been replaced. */
    void refresh(Assets assets) {
        for (Iterator<Map.Entry<Look, Pixels>> each = byLook.entrySet().iterator(); each.hasNext(); ) {
            Map.Entry<Look, Pixels> entry = each.next();
            if (!entry.getKey().sheet.isIn(assets)) {
                size -= entry.getValue().argb().length;
                each.remove();
            }
        }
    }
}
