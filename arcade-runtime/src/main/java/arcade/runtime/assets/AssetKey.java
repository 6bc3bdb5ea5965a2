package arcade.runtime.assets;

import arcade.api.Resource;

/** The name of an asset. The path loses a leading slash. The size and the code point are 0 except for a letter. */
public record AssetKey(Resource.Kind kind, String path, int size, int codePoint) {
    public AssetKey {
        path = fromRoot(path);
    }

    /** Returns a path without the {@code /} or {@code ./} that it may start with. */
    static String fromRoot(String path) {
        int start = 0;
        while (path.startsWith("/", start) || path.startsWith("./", start)) {
            start++;
        }
        return path.substring(start);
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
