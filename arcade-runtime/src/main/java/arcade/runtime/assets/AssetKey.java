package arcade.runtime.assets;

import arcade.api.Resource;
import java.util.ArrayDeque;
import java.util.Deque;

/** The name of an asset. The path is normalised. The size and the code point are 0 except for a letter. */
public record AssetKey(Resource.Kind kind, String path, int size, int codePoint) {
    public AssetKey {
        path = fromRoot(path);
    }

    /** Returns a path without a leading slash, and with {@code .} and {@code ..} resolved as far as the root allows. */
    static String fromRoot(String path) {
        if (!path.startsWith("/") && !path.contains("./")) {
            return path;
        }
        Deque<String> names = new ArrayDeque<>();
        for (String name : path.split("/", -1)) {
            if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
                names.removeLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return String.join("/", names);
    }

    public static AssetKey picture(String path) {
        return new AssetKey(Resource.Kind.PICTURE, path, 0, 0);
    }

    public static AssetKey clip(String path) {
        return new AssetKey(Resource.Kind.SOUND, path, 0, 0);
    }

    public static AssetKey letter(String font, int size, int codePoint) {
        return new AssetKey(Resource.Kind.FONT, font, size, codePoint);
    }

    // Written out, because a record's own are linked on first use, which delays the first frame.
    @Override
    public boolean equals(Object other) {
        return other instanceof AssetKey that
                && kind == that.kind
                && path.equals(that.path)
                && size == that.size
                && codePoint == that.codePoint;
    }

    @Override
    public int hashCode() {
        return (path.hashCode() * 31 + size) * 31 + codePoint;
    }
}
