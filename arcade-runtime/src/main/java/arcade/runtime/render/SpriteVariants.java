package arcade.runtime.render;

import arcade.api.Pixels;
import arcade.api.Sprite;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Picture;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variants of recent sprites, in bounded memory. Between refreshes a path keeps its picture. */
final class SpriteVariants {
    /** The side of the checker that stands in for a missing picture. */
    private static final int PLACEHOLDER_SIDE = 16;

    private static final long MAX_BYTES = 32L << 20;
    private static final Picture PLACEHOLDER = placeholder();

    private final Map<String, Sheet> sheets = new HashMap<>();
    private @Nullable Sheet latest;
    private long used;
    private boolean full;

    SpriteVariant of(Sprite sprite, Assets assets) {
        Sheet sheet = latest;
        if (sheet == null || !sheet.path.equals(sprite.path())) {
            sheet = sheets.get(sprite.path());
            if (sheet == null) {
                sheet = new Sheet(sprite.path(), picture(assets, sprite.path()), this);
                sheets.put(sheet.path, sheet);
            }
            latest = sheet;
        }
        return sheet.variant(sprite);
    }

    static Picture picture(Assets assets, String path) {
        Picture picture = assets.picture(path);
        return picture == null ? PLACEHOLDER : picture;
    }

    /** Says whether there is room for a variant or a bitmap, and takes it if so. */
    synchronized boolean reserve(long bytes) {
        if (used + bytes > MAX_BYTES) {
            full |= bytes < MAX_BYTES / 2;
            return false;
        }
        used += bytes;
        return true;
    }

    /** Empties the cache if it is full. */
    void trim() {
        if (full) {
            sheets.clear();
            latest = null;
            used = 0;
            full = false;
        }
    }

    /** Forgets the variants of pictures that have been replaced. */
    void refresh(Assets assets) {
        latest = null;
        for (Iterator<Sheet> each = sheets.values().iterator(); each.hasNext(); ) {
            Sheet sheet = each.next();
            if (!sheet.isIn(assets)) {
                used -= sheet.bytes();
                each.remove();
            }
        }
    }

    private static Picture placeholder() {
        int side = PLACEHOLDER_SIDE;
        int[] pixels = new int[side * side];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (i % side / 4 + i / side / 4) % 2 == 0 ? 0xFFFF00FF : 0xFF200020;
        }
        return Picture.of(Pixels.of(side, side, pixels));
    }
}
