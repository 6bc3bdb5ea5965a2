package arcade.runtime.wire;

import arcade.api.Pixels;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.runtime.assets.Asset;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Clip;
import arcade.runtime.assets.Letter;
import arcade.runtime.assets.Picture;

/** Assets and sounds as bytes. */
public final class MediaCodec {
    private MediaCodec() {}

    static void writeAsset(Out out, AssetKey key, Asset asset) {
        writeKey(out, key);
        writeContent(out, asset);
    }

    public static void writeKey(Out out, AssetKey key) {
        out.constant(key.kind()).name(key.path()).number(key.size()).number(key.codePoint());
    }

    public static void writeContent(Out out, Asset asset) {
        if (asset instanceof Picture picture) {
            writePixels(out, picture.pixels()).number(picture.frameWidth()).number(picture.frameHeight());
            out.number(picture.margin()).number(picture.spacing());
        } else if (asset instanceof Clip clip) {
            ClipCodec.write(out, clip);
        } else if (asset instanceof Letter letter) {
            writePixels(out, letter.pixels())
                    .number(letter.left())
                    .number(letter.top())
                    .number(letter.advance());
        }
    }

    static Reply.Loaded readAsset(In in) {
        AssetKey key = readKey(in);
        return new Reply.Loaded(key, readContent(in, key.kind()));
    }

    public static AssetKey readKey(In in) {
        Resource.Kind kind = in.constant(Resource.Kind.class);
        // Through a resource, which refuses a path that a display could not be given.
        return new AssetKey(kind, Resource.sprite(in.name()).path(), in.integer(), in.integer());
    }

    public static Asset readContent(In in, Resource.Kind kind) {
        return switch (kind) {
            case PICTURE -> new Picture(readPixels(in), in.integer(), in.integer(), in.integer(), in.integer());
            case SOUND -> ClipCodec.read(in);
            case FONT -> new Letter(readPixels(in), distance(in), distance(in), distance(in));
        };
    }

    private static int distance(In in) {
        return (int) in.number(Short.MIN_VALUE, Short.MAX_VALUE);
    }

    private static Out writePixels(Out out, Pixels pixels) {
        return out.number(pixels.width()).number(pixels.height()).ints(pixels.argb());
    }

    static Pixels readPixels(In in) {
        return Pixels.of(in.integer(), in.integer(), in.ints());
    }

    static void writeSound(Out out, Sound sound) {
        out.constant(sound.kind()).name(sound.path());
        out.fraction(sound.volume())
                .fraction(sound.pan())
                .fraction(sound.pitch())
                .flag(sound.stopsOthers())
                .flag(sound.isMusic());
    }

    static Sound readSound(In in) {
        Sound.Kind kind = in.constant(Sound.Kind.class);
        String path = in.name();
        Sound sound = switch (kind) {
            case PLAY -> Sound.play(path);
            case LOOP -> Sound.loop(path);
            case STOP -> Sound.stop(path);
            case STOP_ALL -> Sound.stopAll();
        };
        sound = sound.withVolume(in.fraction()).withPan(in.fraction()).withPitch(in.fraction());
        sound = in.flag() ? sound.withOthersStopped() : sound;
        return in.flag() ? sound.asMusic() : sound;
    }
}
