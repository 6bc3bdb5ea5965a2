package arcade.runtime.process;

import arcade.api.Resource;
import arcade.api.Text;
import arcade.runtime.assets.AssetLoader;
import arcade.runtime.assets.Assets;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Tries the files of a JAR that are pictures, sounds or fonts by their names. */
public final class AssetFiles {
    private AssetFiles() {}

    public static boolean isAsset(String path) {
        return !resourceAt(path).isEmpty();
    }

    static void decode(ClassLoader files, String path, Consumer<String> problems) {
        try {
            new AssetLoader(files, new Assets(), problems).preload(resourceAt(path));
        } catch (IllegalStateException tooLarge) {
            problems.accept(String.valueOf(tooLarge.getMessage()));
        }
    }

    private static List<Resource> resourceAt(String path) {
        return switch (path.substring(Math.max(0, path.lastIndexOf('.'))).toLowerCase(Locale.ROOT)) {
            case ".png", ".bmp", ".jpg", ".jpeg", ".gif" -> List.of(Resource.sprite(path));
            case ".wav", ".ogg", ".mp3" -> List.of(Resource.sound(path));
            case ".ttf", ".ttc" -> List.of(Resource.font(path, Text.CELL_HEIGHT));
            default -> List.of();
        };
    }
}
