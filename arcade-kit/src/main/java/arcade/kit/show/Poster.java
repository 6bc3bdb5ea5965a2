package arcade.kit.show;

import arcade.api.Color;
import arcade.api.Pixels;
import arcade.api.Resource;
import java.util.Arrays;
import java.util.Locale;

/**
 * Paints a picture in code, such as a game's cover, from shapes, the game's own pictures and its name. Colours that are
 * not opaque are blended, and what falls outside is left out.
 *
 * <pre>{@code
 * Resource cover = new Poster()
 *         .gradient(0, 192, Color.NIGHT, Color.PURPLE)
 *         .stamp(ship, 0, 136, 128, 3)
 *         .title("Rocks", 24, 8, Color.SKY)
 *         .named("cover");
 * }</pre>
 */
public final class Poster {
    private final int width;
    private final int height;
    private final int[] argb;

    /** Makes a transparent picture of a cover's size, 320×192. */
    public Poster() {
        this(320, 192);
    }

    /** Makes a transparent picture. */
    public Poster(int width, int height) {
        this.width = width;
        this.height = height;
        argb = new int[width * height];
    }

    /** Fills a rectangle. */
    public Poster rect(int left, int top, int across, int down, Color color) {
        int from = Math.max(0, left);
        int to = Math.min(width, left + across);
        int bottom = Math.min(height, top + down);
        for (int y = Math.max(0, top); y < bottom && from < to; y++) {
            if (color.alpha() == 255) {
                Arrays.fill(argb, y * width + from, y * width + to, color.argb());
            } else {
                blend(y * width + from, y * width + to, color);
            }
        }
        return this;
    }

    /** Neighbouring pixels are mostly equal, so it mixes once for each run of them. */
    private void blend(int from, int to, Color color) {
        int under = argb[from];
        int mixed = over(under, color);
        for (int i = from; i < to; i++) {
            if (argb[i] != under) {
                under = argb[i];
                mixed = over(under, color);
            }
            argb[i] = mixed;
        }
    }

    private static int over(int under, Color color) {
        if (under >>> 24 == 0) {
            return color.argb();
        }
        return Color.argb(under)
                .mix(color.withAlpha(255), color.alpha() / 255.0)
                .argb();
    }

    /** Fills so many whole rows with colours that pass from one to the other. */
    public Poster gradient(int top, int rows, Color from, Color to) {
        for (int row = 0; row < rows; row++) {
            rect(0, top + row, width, 1, from.mix(to, row / (double) rows));
        }
        return this;
    }

    /** Fills a circle. */
    public Poster disc(int centerX, int centerY, int radius, Color color) {
        for (int row = -radius; row < radius; row++) {
            int half = (int) Math.round(StrictMath.sqrt(radius * radius - (row + 0.5) * (row + 0.5)));
            rect(centerX - half, centerY + row, 2 * half, 1, color);
        }
        return this;
    }

    /**
     * Copies a frame of a picture, enlarged by a whole factor.
     *
     * @throws IllegalArgumentException if the picture is a file, and not made in code
     */
    public Poster stamp(Resource picture, int frame, int left, int top, int scale) {
        if (picture.pixels().isEmpty()) {
            throw new IllegalArgumentException(picture.path() + " is not a picture that is made in code");
        }
        Pixels sheet = picture.pixels().get();
        int across = picture.frameWidth() == 0 ? sheet.width() : picture.frameWidth();
        int down = picture.frameHeight() == 0 ? sheet.height() : picture.frameHeight();
        int columns = sheet.width() / across;
        for (int y = 0; y < down; y++) {
            for (int x = 0; x < across; x++) {
                Color color = Color.argb(sheet.argb(frame % columns * across + x, frame / columns * down + y));
                if (color.alpha() > 0) {
                    rect(left + x * scale, top + y * scale, scale, scale, color);
                }
            }
        }
        return this;
    }

    /**
     * Writes a name across the middle, in shaded letters that are seven blocks high and about as wide.
     *
     * @param block the side of a block in pixels: on a cover, 8 fits five letters and 5 fits nine
     * @throws IllegalArgumentException if the name has other characters than A to Z and spaces
     */
    public Poster title(String name, int top, int block, Color color) {
        String[] rows = Logo.rows(name.toUpperCase(Locale.ROOT));
        if (rows.length == 0) {
            throw new IllegalArgumentException("\"" + name + "\" has other characters than A to Z and spaces");
        }
        int left = (width - (rows[0].length() - 1) * block) / 2;
        for (int offset : new int[] {(block + 1) / 2, 0}) {
            for (int row = 0; row < rows.length; row++) {
                Color shade = offset == 0 ? Logo.shade(color, row) : Logo.shadow(color);
                for (int column = 0; column < rows[row].length(); column++) {
                    if (rows[row].charAt(column) == '#') {
                        rect(left + column * block + offset, top + row * block + offset, block, block, shade);
                    }
                }
            }
        }
        return this;
    }

    /** Returns the picture as it is now, for a game's resources. */
    public Resource named(String name) {
        return Resource.picture(name, Pixels.of(width, height, argb));
    }
}
