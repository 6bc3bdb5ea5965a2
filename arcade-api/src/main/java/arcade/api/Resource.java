package arcade.api;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A picture, sound or font: a file, named by its path from the JAR's root, or something made in code, whose name serves
 * as its path. One that is missing or broken shows a placeholder, or is silent, and is reported once.
 */
public final class Resource {
    /** What a resource holds. */
    public enum Kind {
        PICTURE,
        SOUND,
        FONT
    }

    private final Kind kind;
    private final String path;
    private final int width;
    private final int height;
    private final int margin;
    private final int spacing;
    private final @Nullable Pixels pixels;
    private final List<Tune> voices;
    private final boolean pixelFont;

    private Resource(Kind kind, String path, int size, @Nullable Pixels pixels, List<Tune> voices) {
        this(kind, path, size, pixels, voices, false);
    }

    private Resource(Kind kind, String path, int size, @Nullable Pixels pixels, List<Tune> voices, boolean pixelFont) {
        this.pixelFont = pixelFont;
        this.kind = kind;
        this.path = Require.path(path);
        this.pixels = pixels;
        this.voices = voices;
        width = 0;
        height = size;
        margin = 0;
        spacing = 0;
    }

    private Resource(Resource picture, int width, int height, int margin, int spacing) {
        kind = picture.kind;
        path = picture.path;
        pixels = picture.pixels;
        voices = picture.voices;
        pixelFont = false;
        this.width = width;
        this.height = height;
        this.margin = margin;
        this.spacing = spacing;
    }

    /** Returns a PNG, BMP, JPEG or GIF file. */
    public static Resource sprite(String path) {
        return new Resource(Kind.PICTURE, path, 0, null, List.of());
    }

    /** Returns a picture that is drawn in the characters of {@link Palette#STANDARD}. */
    public static Resource picture(String name, String... frames) {
        return picture(name, Palette.STANDARD, frames);
    }

    /** Returns a picture that is drawn as text: a string for each frame, a line for each row of pixels. */
    public static Resource picture(String name, Palette palette, String... frames) {
        Pixels sheet = palette.paint(name, frames);
        return picture(name, sheet).withFrameSize(sheet.width(), sheet.height() / frames.length);
    }

    /** Returns a picture of computed pixels, which are copied. */
    public static Resource picture(String name, Pixels pixels) {
        if (pixels.argb().length == 0) {
            throw new IllegalArgumentException("Picture " + name + " has no pixels");
        }
        Pixels copy = Pixels.of(pixels.width(), pixels.height(), pixels.argb().clone());
        return new Resource(Kind.PICTURE, name, 0, copy, List.of());
    }

    /** Returns a WAV, Ogg Vorbis or MP3 file. */
    public static Resource sound(String path) {
        return new Resource(Kind.SOUND, path, 0, null, List.of());
    }

    /** Returns a sound of tones that play one after the other. */
    public static Resource tones(String name, Tone... tones) {
        return tune(name, Tune.of(tones));
    }

    /** Returns a sound of up to 16 voices that play together. It lasts as long as the longest. */
    public static Resource tune(String name, Tune... voices) {
        Require.within("A tune's number of voices", voices.length, 1, 16);
        return new Resource(Kind.SOUND, name, 0, null, List.of(voices));
    }

    /** Returns a TrueType file, for lines of this height in pixels. */
    public static Resource font(String path, int size) {
        return new Resource(Kind.FONT, path, fontSize(size), null, List.of());
    }

    /**
     * Returns a TrueType file whose letters are drawn on a grid of so many pixels to the em. Text in it is sharp: its
     * letters have the largest multiple of that size that is no more than the height of its lines.
     */
    public static Resource pixelFont(String path, int designSize) {
        return new Resource(Kind.FONT, path, fontSize(designSize), null, List.of(), true);
    }

    static int fontSize(int size) {
        return Require.within("A font's size", size, 4, 512);
    }

    /** Cuts a picture into a sheet of frames of this size, for {@link Sprite#withFrame}. */
    public Resource withFrameSize(int width, int height) {
        if (kind != Kind.PICTURE) {
            throw new IllegalStateException(path + " is not a picture, so it has no frames");
        }
        Require.within("A frame's width", width, 1, Pixels.MAX_SIDE);
        Require.within("A frame's height", height, 1, Pixels.MAX_SIDE);
        return new Resource(this, width, height, margin, spacing);
    }

    /**
     * Says that a sheet has gaps: a margin of so many pixels above and left of its frames, and spacing between them.
     *
     * @throws IllegalStateException unless {@link #withFrameSize} came first
     */
    public Resource withGaps(int margin, int spacing) {
        if (width == 0) {
            throw new IllegalStateException(path + " has no frame size, so it has no gaps: call withFrameSize first");
        }
        Require.within("A sheet's margin", margin, 0, Pixels.MAX_SIDE);
        Require.within("A sheet's spacing", spacing, 0, Pixels.MAX_SIDE);
        return new Resource(this, width, height, margin, spacing);
    }

    public Kind kind() {
        return kind;
    }

    public String path() {
        return path;
    }

    /** Returns the width of a sheet's frames, or 0 if the whole picture is one frame. */
    public int frameWidth() {
        return width;
    }

    /** Returns the height of a sheet's frames, or 0 if the whole picture is one frame. */
    public int frameHeight() {
        return kind == Kind.PICTURE ? height : 0;
    }

    /** Returns the pixels above and left of a sheet's frames. */
    public int margin() {
        return margin;
    }

    /** Returns the pixels between a sheet's frames. */
    public int spacing() {
        return spacing;
    }

    /** Returns a font's size, or 0 for other kinds. */
    public int size() {
        return kind == Kind.FONT ? height : 0;
    }

    /** Says whether this is a {@linkplain #pixelFont pixel font}, whose size is the one that it was designed for. */
    public boolean isPixelFont() {
        return pixelFont;
    }

    /** Returns the pixels of a picture that is made in code. */
    public Optional<Pixels> pixels() {
        return Optional.ofNullable(pixels);
    }

    /** Returns the voices of a sound that is made in code, or none for a file. */
    public List<Tune> voices() {
        return voices;
    }

    @Override
    public String toString() {
        return "Resource " + kind + " " + path;
    }
}
