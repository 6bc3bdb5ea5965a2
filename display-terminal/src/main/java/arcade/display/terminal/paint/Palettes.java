package arcade.display.terminal.paint;

import arcade.display.terminal.cells.Depth;

/** Finds a terminal's colour for a true one, and what that colour looks like in xterm. */
final class Palettes {
    private static final int[] ANSI = {
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF
    };
    private static final int BRIGHT = 8;
    private static final int CUBE = 16;
    private static final int GREYS = 232;

    /** A colour whose strongest channel is below this counts as black. */
    private static final int DARKEST_HUE = 34;

    private Palettes() {}

    static int nearest(Depth depth, int rgb) {
        return switch (depth) {
            case TRUE -> rgb;
            case INDEXED -> indexed(rgb);
            case BASIC -> basic(rgb);
            case NONE -> 0;
        };
    }

    static int rgbOf(Depth depth, int colour) {
        if (depth == Depth.TRUE) {
            return colour;
        } else if (colour < CUBE) {
            return ANSI[colour];
        } else if (colour >= GREYS) {
            return 0x010101 * (8 + 10 * (colour - GREYS));
        }
        int cube = colour - CUBE;
        return Rgb.of(level(cube / 36), level(cube / 6 % 6), level(cube % 6));
    }

    /** Chooses among the cube and the greys. The first sixteen are left out, because themes change them. */
    private static int indexed(int rgb) {
        int most = Rgb.strongest(rgb);
        int least = Rgb.weakest(rgb);
        if (most >= DARKEST_HUE && most < level(3) && 5 * (most - least) >= 2 * most) {
            return darkHue(rgb, most);
        }
        int cube = CUBE + 36 * step(Rgb.red(rgb)) + 6 * step(Rgb.green(rgb)) + step(Rgb.blue(rgb));
        int grey = GREYS + Math.max(0, Math.min(23, (Rgb.luma(rgb) - 3) / 10));
        return distance(rgb, rgbOf(Depth.INDEXED, cube)) <= distance(rgb, rgbOf(Depth.INDEXED, grey)) ? cube : grey;
    }

    /**
     * The cube has nothing between black and 95, so a dark colour is always nearest to a grey. It is brightened until its
     * hue is in the cube instead. Blue looks dark at any level, so blues are spread over three, and stay apart.
     */
    private static int darkHue(int rgb, int most) {
        int top = Rgb.blue(rgb) < most ? Math.max(1, step(most)) : most < 72 ? 1 : most < 116 ? 2 : 3;
        int cube = 0;
        for (int shift = 16; shift >= 0; shift -= 8) {
            int channel = (rgb >> shift & 0xFF) * level(top) / most;
            cube = 6 * cube + (channel < 64 ? 0 : step(channel));
        }
        return CUBE + cube;
    }

    private static int step(int channel) {
        return channel < 48 ? 0 : channel < 115 ? 1 : (channel - 35) / 40;
    }

    private static int level(int step) {
        return step == 0 ? 0 : 55 + 40 * step;
    }

    /** Counts an error in hue above one in lightness, so that a dark blue stays blue. */
    private static int distance(int one, int other) {
        int red = Rgb.red(one) - Rgb.red(other);
        int green = Rgb.green(one) - Rgb.green(other);
        int blue = Rgb.blue(one) - Rgb.blue(other);
        int light = Rgb.luma(one) - Rgb.luma(other);
        return 2 * light * light + (red - green) * (red - green) + (blue - green) * (blue - green);
    }

    /** Keeps the hue rather than the distance, by which most of a game's colours would be grey. */
    private static int basic(int rgb) {
        int most = Rgb.strongest(rgb);
        int least = Rgb.weakest(rgb);
        if (most < 64) {
            return 0;
        }
        if (3 * (most - least) < most) {
            return most < 176 ? BRIGHT : most < 236 ? 7 : 15;
        }
        int middle = (most + least) / 2;
        int hue =
                (Rgb.red(rgb) > middle ? 1 : 0) | (Rgb.green(rgb) > middle ? 2 : 0) | (Rgb.blue(rgb) > middle ? 4 : 0);
        return most < 216 ? hue : hue + BRIGHT;
    }
}
