package arcade.runtime.assets;

import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Pixels;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Fills a game's {@link Assets} from its files and from what it makes in code. What is missing, broken or unsupported
 * is reported once and left out. Passing {@link Asset#MAX_TOTAL_BYTES} throws an {@link IllegalStateException} before
 * the memory is taken. Use it from one thread.
 */
public final class AssetLoader {
    private final Assets into;
    private final Consumer<String> problems;
    private final Budget budget = new Budget();
    private final Decoders files;

    // Paths that have been tried, in every spelling that the game has used.
    private final Map<String, SpriteCheck> pictures = new HashMap<>();
    private final Set<String> sounds = new HashSet<>();
    private final Map<String, Font> fonts = new HashMap<>();

    private Map<AssetKey, Asset> fresh = new LinkedHashMap<>();

    /** A font file and the characters that have been tried at each size. It has no typeface if it cannot be used. */
    private static final class Font {
        final String path;
        BitSet[] tried = {};
        boolean lacksLetters;

        /** The design size of a pixel font, or 0. */
        int grid;

        @Nullable
        Typeface typeface;

        Font(String path) {
            this.path = path;
        }
    }

    /**
     * Makes a loader that has loaded nothing yet.
     *
     * @param problems takes a line for each resource that cannot be used, with its path and the reason
     */
    public AssetLoader(ClassLoader files, Assets into, Consumer<String> problems) {
        this(budget -> new FileDecoders(files, budget), into, problems);
    }

    /** Does the same with other decoders, which may use its budget. */
    public AssetLoader(Function<Budget, Decoders> decoders, Assets into, Consumer<String> problems) {
        files = decoders.apply(budget);
        this.into = into;
        this.problems = problems;
    }

    /** Loads what a game declares. Of two pictures or two sounds with one path, the first counts. */
    public void preload(List<Resource> declared) {
        for (Resource resource : declared) {
            switch (resource.kind()) {
                case PICTURE -> loadPicture(resource);
                case SOUND -> loadSound(resource);
                case FONT -> declareFont(resource);
            }
        }
    }

    /** Loads whatever a step uses for the first time. When there is nothing to load it allocates nothing. */
    public void require(List<Drawable> drawables, List<Sound> sounds) {
        requireAll(drawables);
        for (int i = 0; i < sounds.size(); i++) {
            Sound sound = sounds.get(i);
            boolean starts = sound.kind() == Sound.Kind.PLAY || sound.kind() == Sound.Kind.LOOP;
            if (starts && !this.sounds.contains(sound.path())) {
                loadSound(Resource.sound(sound.path()));
            }
        }
    }

    /** Returns the width of a text's longest line. It depends on the game's files alone, not on what is loaded. */
    public int width(Text text) {
        String font = text.font().orElse(null);
        if (font == null) {
            return text.width();
        }
        requireLetters(font(font), text.fontSize(), text.text());
        long widest = 0;
        long line = 0;
        for (int i = 0; i < text.text().length(); ) {
            int c = text.text().codePointAt(i);
            i += Character.charCount(c);
            Letter letter = into.letter(font, text.fontSize(), c);
            line = c == '\n' ? 0 : line + (letter == null ? Text.CELL_WIDTH * Text.cells(c) : letter.advance());
            widest = Math.max(widest, line);
        }
        return (int) Math.min(Integer.MAX_VALUE, widest * text.scale());
    }

    /** Decodes a block of a {@link StreamedClip} that has been loaded, by the path in its key. */
    public short[] block(String path, int block) {
        return files.block(path, block);
    }

    /** Returns what was loaded since the last call, in that order. */
    public Map<AssetKey, Asset> takeNew() {
        if (fresh.isEmpty()) {
            return Map.of();
        }
        Map<AssetKey, Asset> taken = fresh;
        fresh = new LinkedHashMap<>();
        return taken;
    }

    private void requireAll(List<? extends Drawable> list) {
        List<? extends Drawable> drawables = list instanceof RandomAccess ? list : List.copyOf(list);
        for (int i = 0, size = drawables.size(); i < size; i++) {
            Drawable drawable = drawables.get(i);
            if (drawable instanceof Sprite sprite) {
                SpriteCheck known = pictures.get(sprite.path());
                (known == null ? loadPicture(Resource.sprite(sprite.path())) : known).check(sprite, problems);
            } else if (drawable instanceof Group group) {
                requireAll(group.children());
            } else if (drawable instanceof TileMap map) {
                requireAll(map.tiles());
            } else if (drawable instanceof Text text && text.font().isPresent()) {
                requireLetters(font(text.font().get()), text.fontSize(), text.text());
            }
        }
    }

    private SpriteCheck loadPicture(Resource resource) {
        AssetKey key = AssetKey.picture(resource.path());
        SpriteCheck check = pictures.get(key.path());
        if (check == null) {
            try {
                add(key, picture(key.path(), resource));
            } catch (IOException e) {
                report("picture", key.path(), e);
            }
            check = new SpriteCheck(key.path(), into.picture(key.path()), resource.frameWidth() > 0);
            pictures.put(key.path(), check);
        }
        pictures.put(resource.path(), check);
        return check;
    }

    private void loadSound(Resource resource) {
        AssetKey key = AssetKey.clip(resource.path());
        if (sounds.add(key.path())) {
            try {
                add(key, clip(key.path(), resource));
            } catch (IOException e) {
                report("sound", key.path(), e);
            }
        }
        sounds.add(resource.path());
    }

    private Picture picture(String path, Resource resource) throws IOException {
        Pixels pixels = resource.pixels().isPresent() ? resource.pixels().get() : files.picture(path);
        try {
            return resource.frameWidth() == 0
                    ? Picture.of(pixels)
                    : new Picture(
                            pixels,
                            resource.frameWidth(),
                            resource.frameHeight(),
                            resource.margin(),
                            resource.spacing());
        } catch (IllegalArgumentException framesTooLarge) {
            throw new IOException(framesTooLarge.getMessage(), framesTooLarge);
        }
    }

    private Clip clip(String path, Resource resource) throws IOException {
        try {
            return resource.voices().isEmpty() ? files.sound(path) : new TuneClip(resource.voices());
        } catch (IllegalArgumentException pastALimit) {
            throw new IOException(pastALimit.getMessage(), pastALimit);
        }
    }

    private void declareFont(Resource resource) {
        Font font = font(resource.path());
        if (resource.isPixelFont() && font.grid == 0) {
            font.grid = resource.size();
            // Letters that init() has measured are drawn again.
            font.tried = new BitSet[0];
        }
    }

    private Font font(String spelling) {
        Font font = fonts.get(spelling);
        if (font == null) {
            String path = AssetKey.fromRoot(spelling);
            font = path.equals(spelling) ? open(path) : font(path);
            fonts.put(spelling, font);
        }
        return font;
    }

    private Font open(String path) {
        Font font = new Font(path);
        try {
            font.typeface = files.font(path);
        } catch (IOException e) {
            report("font", path, e);
        }
        return font;
    }

    private void requireLetters(Font font, int size, String text) {
        if (size >= font.tried.length) {
            font.tried = Arrays.copyOf(font.tried, size + 1);
        }
        if (font.tried[size] == null) {
            font.tried[size] = new BitSet();
        }
        BitSet tried = font.tried[size];
        for (int i = 0; i < text.length(); ) {
            int codePoint = text.codePointAt(i);
            i += Character.charCount(codePoint);
            if (!tried.get(codePoint)) {
                tried.set(codePoint);
                loadLetter(font, size, codePoint);
            }
        }
    }

    private void loadLetter(Font font, int size, int codePoint) {
        if (font.typeface == null || Character.isISOControl(codePoint)) {
            return;
        }
        try {
            Letter letter = font.typeface.draw(size, font.grid, codePoint);
            if (letter != null) {
                add(AssetKey.letter(font.path, size, codePoint), letter);
            } else if (!font.lacksLetters) {
                font.lacksLetters = true;
                problems.accept("The font " + font.path + " has no letter " + String.format("U+%04X", codePoint));
            }
        } catch (IOException e) {
            font.typeface = null;
            report("font", font.path, e);
        }
    }

    private void add(AssetKey key, Asset asset) {
        budget.spend(key.path(), asset.bytes());
        into.put(key, asset);
        fresh.put(key, asset);
    }

    private void report(String kind, String path, IOException reason) {
        problems.accept("Cannot load the " + kind + " " + path + ": " + reason.getMessage());
    }
}
