package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Palette;
import arcade.api.Sprite;

/** Completes pictures that are drawn as text, so that only their distinctive part need be written. */
final class PixelArt {
    private PixelArt() {}

    /** Darkens the empty pixels that touch the figure. All rows must be of one length. */
    static String outlined(String picture) {
        int line = picture.indexOf('\n') + 1;
        char[] pixels = picture.toCharArray();
        for (int i = 0; i < pixels.length; i++) {
            boolean touches = isInk(picture, i - 1)
                    || isInk(picture, i + 1)
                    || isInk(picture, i - line)
                    || isInk(picture, i + line);
            if (pixels[i] == '.' && touches) {
                pixels[i] = 'n';
            }
        }
        return new String(pixels);
    }

    private static boolean isInk(String picture, int index) {
        return index >= 0 && index < picture.length() && picture.charAt(index) != '.' && picture.charAt(index) != '\n';
    }

    /** Returns the standard palette with a colour as {@code 2}, a lighter one as {@code 1} and a darker as {@code 3}. */
    static Palette shades(Color color) {
        return Palette.STANDARD
                .with('1', color.mix(Color.WHITE, 0.4))
                .with('2', color)
                .with('3', color.mix(Color.NIGHT, 0.35))
                .with('4', color.mix(Color.NIGHT, 0.65));
    }

    /** Returns a sprite at the size that the board has. */
    static Sprite sprite(String name, Glyph glyph) {
        return Sprite.of(name, 0, 0).withScale(2).withGlyph(glyph);
    }
}
