package arcade.runtime.assets;

import arcade.api.Pixels;

/**
 * One character of a TrueType font at one size.
 *
 * @param pixels white, with the coverage as alpha
 * @param left from the pen to the left of the pixels
 * @param top from the top of the line to the top of the pixels
 * @param advance how far the pen moves on
 */
public record Letter(Pixels pixels, int left, int top, int advance) implements Asset {
    @Override
    public long bytes() {
        return 4L * pixels.argb().length;
    }
}
