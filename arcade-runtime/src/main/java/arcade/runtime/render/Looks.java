package arcade.runtime.render;

import arcade.api.Pixels;
import arcade.api.Sprite;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Picture;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The looks of recent sprites, in bounded memory. Between refreshes a path keeps its picture. */
final class Looks {
    /** The side of the checker that stands in for a missing picture. */
    static final int PLACEHOLDER_SIDE = 16;

    private static final int MAX_LOOKS = 16_384;
    private static final long MAX_STAMP_BYTES = 32L << 20;
    private static final Picture PLACEHOLDER = placeholder();

    private final Map<String, Sheet> sheets = new HashMap<>();
    private @Nullable Sheet latest;
    private int count;
    private long stampBytes;
    private boolean full;

    Look of(Sprite sprite, Assets assets) {
        Sheet sheet = latest;
        if (sheet == null || !sheet.path.equals(sprite.path())) {
            sheet = sheets.get(sprite.path());
            if (sheet == null) {
                sheet = new Sheet(sprite.path(), picture(assets, sprite.path()));
                sheets.put(sheet.path, sheet);
            }
            latest = sheet;
        }
        return sheet.look(sprite);
    }

    static Picture picture(Assets assets, String path) {
        Picture picture = assets.picture(path);
        return picture == null ? PLACEHOLDER : picture;
    }

    /** Says whether there is room for a stamp, and takes it if so. */
    boolean reserve(long bytes) {
        if (stampBytes + bytes > MAX_STAMP_BYTES) {
            full |= bytes < MAX_STAMP_BYTES / 2;
            return false;
        }
        stampBytes += bytes;
        return true;
    }

    /** Starts afresh if the room ran out, so that what is no longer shown makes way. */
    void trim() {
        if (full) {
            sheets.clear();
            latest = null;
            count = 0;
            stampBytes = 0;
            full = false;
        }
    }

    /** Forgets the looks of pictures that have been replaced. */
    void refresh(Assets assets) {
        latest = null;
        for (Iterator<Sheet> each = sheets.values().iterator(); each.hasNext(); ) {
            Sheet sheet = each.next();
            if (sheet.picture.pixels() != picture(assets, sheet.path).pixels()
                    || sheet.picture.frameWidth() != picture(assets, sheet.path).frameWidth()
                    || sheet.picture.frameHeight()
                            != picture(assets, sheet.path).frameHeight()) {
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

    /** The looks of one picture, in an open hash table, so that finding one allocates nothing. */
    private final class Sheet {
        final String path;
        final Picture picture;
        private final int frames;
        private @Nullable Look[] table = new Look[8];
        private int size;

        Sheet(String path, Picture picture) {
            this.path = path;
            this.picture = picture;
            Pixels pixels = picture.pixels();
            frames = (pixels.width() / picture.frameWidth()) * (pixels.height() / picture.frameHeight());
        }

        Look look(Sprite sprite) {
            int frame = sprite.frame();
            if (frame < 0 || frame >= frames) {
                frame = Math.floorMod(frame, frames);
            }
            int slot = Look.hash(sprite, frame) & (table.length - 1);
            for (Look look = table[slot]; look != null; look = table[slot]) {
                if (look.fits(sprite, frame)) {
                    return look;
                }
                slot = (slot + 1) & (table.length - 1);
            }
            Look look = new Look(sprite, picture, frame, Looks.this);
            full |= count == MAX_LOOKS;
            if (count < MAX_LOOKS) {
                count++;
                table[slot] = look;
                if (++size > table.length / 2) {
                    grow();
                }
            }
            return look;
        }

        private void grow() {
            @Nullable Look[] old = table;
            table = new Look[4 * old.length];
            for (Look look : old) {
                if (look != null) {
                    int slot = (look.hashCode() - picture.pixels().hashCode()) & (table.length - 1);
                    while (table[slot] != null) {
                        slot = (slot + 1) & (table.length - 1);
                    }
                    table[slot] = look;
                }
            }
        }
    }
}
