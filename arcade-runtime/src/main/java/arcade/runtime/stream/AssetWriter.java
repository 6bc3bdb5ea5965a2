package arcade.runtime.stream;

import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Pixels;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.runtime.assets.Asset;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Picture;
import arcade.runtime.assets.StreamedClip;
import arcade.runtime.render.Scene;
import arcade.runtime.wire.MediaCodec;
import arcade.runtime.wire.Out;
import arcade.runtime.wire.PixelChanges;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Gives a viewer the assets that it needs, when it first needs them, and each content once. */
final class AssetWriter {
    /** More than one game may have, so that a viewer starts over only after several. */
    private static final long MAX_KEPT_BYTES = Asset.MAX_TOTAL_BYTES * 3 / 2;

    /** What a key names for the viewer, and the set of assets in which it did so. */
    private record Named(Asset asset, WeakReference<Assets> in) {}

    private final Set<Long> kept;
    private final Map<Asset, Long> digests = new WeakHashMap<>();
    private final Map<AssetKey, Named> named = new HashMap<>();
    private final Map<Long, WeakReference<StreamedClip>> streamed = new HashMap<>();

    /** The paths of the pictures that need nothing more, for as long as the assets stay as they are. */
    private final Set<String> checked = new HashSet<>();

    private Assets assets = new Assets();
    private long version;
    private long keptBytes;

    AssetWriter(Collection<Long> kept) {
        this.kept = new HashSet<>(kept);
    }

    /** Returns how much the viewer has been given to keep. */
    long keptBytes() {
        return keptBytes;
    }

    /** Says whether other assets are in use than in the last picture. */
    boolean hasChanged(Scene scene) {
        return scene.assets() != assets || scene.assets().version() != version;
    }

    /** Writes what a scene's drawables name. */
    void write(Out out, Scene scene) {
        if (hasChanged(scene)) {
            assets = scene.assets();
            version = assets.version();
            checked.clear();
        }
        if (keptBytes > MAX_KEPT_BYTES) {
            Part.FORGET.begin(out);
            keptBytes = 0;
            kept.clear();
            named.clear();
            checked.clear();
        }
        writeAll(out, scene.drawables());
    }

    private void writeAll(Out out, List<? extends Drawable> drawables) {
        for (Drawable drawable : drawables) {
            if (drawable instanceof Sprite sprite && checked.add(sprite.path())) {
                name(out, AssetKey.picture(sprite.path()));
            } else if (drawable instanceof Group group) {
                writeAll(out, group.children());
            } else if (drawable instanceof TileMap map) {
                writeAll(out, map.tiles());
            } else if (drawable instanceof Text text && text.font().isPresent()) {
                text.text()
                        .codePoints()
                        .forEach(c -> name(out, AssetKey.letter(text.font().get(), text.fontSize(), c)));
            }
        }
    }

    private void name(Out out, AssetKey key) {
        Asset asset = assets.get(key);
        Named before = named.get(key);
        if (asset == null && named.remove(key) != null) {
            MediaCodec.writeKey(Part.NAME.begin(out).flag(false), key);
        } else if (asset != null && (before == null || before.asset != asset)) {
            named.put(key, new Named(asset, new WeakReference<>(assets)));
            if (before != null
                    && before.in.get() == assets
                    && asset instanceof Picture now
                    && before.asset instanceof Picture was
                    && isWhole(now, was.pixels())
                    && isWhole(was, now.pixels())) {
                MediaCodec.writeKey(Part.REPAINT.begin(out), key);
                PixelChanges.write(
                        out,
                        IntBuffer.wrap(now.pixels().argb()),
                        IntBuffer.wrap(was.pixels().argb()));
            } else {
                long digest = keep(out, key.kind(), asset);
                MediaCodec.writeKey(Part.NAME.begin(out).flag(true).word(digest), key);
            }
        }
    }

    private static boolean isWhole(Picture picture, Pixels size) {
        return picture.frameWidth() == size.width() && picture.frameHeight() == size.height();
    }

    /** Writes an asset unless the viewer has it, and returns its digest. */
    long keep(Out out, Resource.Kind kind, Asset asset) {
        long digest = digests.computeIfAbsent(asset, AssetWriter::digest);
        if (asset instanceof StreamedClip clip) {
            streamed.put(digest, new WeakReference<>(clip));
        }
        if (kept.add(digest)) {
            keptBytes += asset.bytes();
            MediaCodec.writeContent(Part.ASSET.begin(out).word(digest).constant(kind), asset);
        }
        return digest;
    }

    /** Returns the long sound that was written under a digest. */
    @Nullable
    StreamedClip streamed(long digest) {
        WeakReference<StreamedClip> clip = streamed.get(digest);
        return clip == null ? null : clip.get();
    }

    /** Only the opening of a long sound is in memory, and two may begin alike, so each of those counts as new. */
    private static long digest(Asset asset) {
        if (asset instanceof StreamedClip) {
            return ThreadLocalRandom.current().nextLong();
        }
        try {
            Out content = new Out().text(asset.getClass().getName());
            MediaCodec.writeContent(content, asset);
            MessageDigest sha = MessageDigest.getInstance("SHA-256");
            sha.update(content.buffer());
            return ByteBuffer.wrap(sha.digest()).getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
