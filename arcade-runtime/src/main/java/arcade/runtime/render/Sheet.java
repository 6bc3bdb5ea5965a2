package arcade.runtime.render;

import arcade.api.Color;
import arcade.api.Pixels;
import arcade.api.Sprite;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Picture;
import org.jspecify.annotations.Nullable;

/** A picture and its variants, in an open hash table so that finding one allocates nothing. */
final class Sheet {
    /** A variant's share of the cache. It is overstated, so that those of a spinning sprite are evicted soon. */
    private static final int VARIANT_BYTES = 1024;

    final String path;
    final Picture picture;
    final int hash;

    private final SpriteVariants owner;
    private final int frames;
    private @Nullable SpriteVariant[] table = new SpriteVariant[8];
    private int size;
    private long bytes;

    Sheet(String path, Picture picture, SpriteVariants owner) {
        this.path = path;
        this.picture = picture;
        this.owner = owner;
        Pixels pixels = picture.pixels();
        hash = pixels.hashCode();
        frames = picture.frames();
    }

    boolean shows(Picture other) {
        return picture.pixels() == other.pixels()
                && picture.frameWidth() == other.frameWidth()
                && picture.frameHeight() == other.frameHeight()
                && picture.margin() == other.margin()
                && picture.spacing() == other.spacing();
    }

    /** Says whether the path still has this picture. */
    boolean isIn(Assets assets) {
        return shows(SpriteVariants.picture(assets, path));
    }

    /** Says whether there is room to keep so much more, and takes it if so. */
    synchronized boolean reserve(long more) {
        boolean granted = owner.reserve(more);
        bytes += granted ? more : 0;
        return granted;
    }

    /** Returns the room that it has taken. */
    long bytes() {
        return bytes;
    }

    SpriteVariant variant(Sprite sprite) {
        int frame = sprite.frame();
        if (frame < 0 || frame >= frames) {
            frame = Math.floorMod(frame, frames);
        }
        int slot = (SpriteVariant.hash(sprite, frame) + hash) & (table.length - 1);
        for (SpriteVariant variant = table[slot]; variant != null; variant = table[slot]) {
            if (variant.fits(sprite, frame)) {
                return variant;
            }
            slot = (slot + 1) & (table.length - 1);
        }
        return add(sprite, frame);
    }

    private SpriteVariant add(Sprite sprite, int frame) {
        SpriteVariant plain = sprite.tint().equals(Color.WHITE) ? null : variant(sprite.withTint(Color.WHITE));
        SpriteVariant variant = new SpriteVariant(sprite, this, frame, plain);
        if (reserve(VARIANT_BYTES)) {
            insert(variant);
            if (++size > table.length / 2) {
                grow();
            }
        }
        return variant;
    }

    private void grow() {
        @Nullable SpriteVariant[] old = table;
        table = new SpriteVariant[4 * old.length];
        for (SpriteVariant variant : old) {
            if (variant != null) {
                insert(variant);
            }
        }
    }

    private void insert(SpriteVariant variant) {
        int slot = variant.hashCode() & (table.length - 1);
        while (table[slot] != null) {
            slot = (slot + 1) & (table.length - 1);
        }
        table[slot] = variant;
    }
}
