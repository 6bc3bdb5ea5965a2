package arcade.runtime.render;

import arcade.api.Color;
import arcade.api.Pixels;
import arcade.api.Sprite;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Picture;
import org.jspecify.annotations.Nullable;

/** A picture and its looks, in an open hash table so that finding one allocates nothing. */
final class Sheet {
    /** What a look counts for. It is more than it takes, so that those of a spinning sprite do not pile up for long. */
    private static final int LOOK_BYTES = 1024;

    final String path;
    final Picture picture;
    final int hash;

    private final Looks owner;
    private final int frames;
    private @Nullable Look[] table = new Look[8];
    private int size;
    private long bytes;

    Sheet(String path, Picture picture, Looks owner) {
        this.path = path;
        this.picture = picture;
        this.owner = owner;
        Pixels pixels = picture.pixels();
        hash = pixels.hashCode();
        frames = (pixels.width() / picture.frameWidth()) * (pixels.height() / picture.frameHeight());
    }

    boolean shows(Picture other) {
        return picture.pixels() == other.pixels()
                && picture.frameWidth() == other.frameWidth()
                && picture.frameHeight() == other.frameHeight();
    }

    /** Says whether the path still has this picture. */
    boolean isIn(Assets assets) {
        return shows(Looks.picture(assets, path));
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

    Look look(Sprite sprite) {
        int frame = sprite.frame();
        if (frame < 0 || frame >= frames) {
            frame = Math.floorMod(frame, frames);
        }
        int slot = (Look.hash(sprite, frame) + hash) & (table.length - 1);
        for (Look look = table[slot]; look != null; look = table[slot]) {
            if (look.fits(sprite, frame)) {
                return look;
            }
            slot = (slot + 1) & (table.length - 1);
        }
        return add(sprite, frame);
    }

    private Look add(Sprite sprite, int frame) {
        Look plain = sprite.tint().equals(Color.WHITE) ? null : look(sprite.withTint(Color.WHITE));
        Look look = new Look(sprite, this, frame, plain);
        if (reserve(LOOK_BYTES)) {
            insert(look);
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
                insert(look);
            }
        }
    }

    private void insert(Look look) {
        int slot = look.hashCode() & (table.length - 1);
        while (table[slot] != null) {
            slot = (slot + 1) & (table.length - 1);
        }
        table[slot] = look;
    }
}
