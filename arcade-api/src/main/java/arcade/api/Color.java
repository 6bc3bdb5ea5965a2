package arcade.api;

import org.jspecify.annotations.Nullable;

/** A colour with alpha. The named ones are the cabinet's {@link Palette}, and their values never change. */
public final class Color {
    public static final Color TRANSPARENT = argb(0);
    public static final Color BLACK = rgb(0x000000);
    public static final Color NIGHT = rgb(0x0D0B26);
    public static final Color NAVY = rgb(0x1B1F5C);
    public static final Color SLATE = rgb(0x3A3F6B);
    public static final Color GRAY = rgb(0x7A80A3);
    public static final Color SILVER = rgb(0xC2C7DD);
    public static final Color WHITE = rgb(0xFFFFFF);
    public static final Color MAROON = rgb(0x8F1D3A);
    public static final Color RED = rgb(0xF5384F);
    public static final Color BROWN = rgb(0x8A4B26);
    public static final Color ORANGE = rgb(0xFF8A2B);
    public static final Color GOLD = rgb(0xC9921C);
    public static final Color YELLOW = rgb(0xFFD93B);
    public static final Color CREAM = rgb(0xFFE9C2);
    public static final Color LIME = rgb(0xB6F24A);
    public static final Color FOREST = rgb(0x17703F);
    public static final Color GREEN = rgb(0x3CCB5A);
    public static final Color TEAL = rgb(0x13908F);
    public static final Color CYAN = rgb(0x3DE8E8);
    public static final Color SKY = rgb(0x62B6FF);
    public static final Color INDIGO = rgb(0x2A35B0);
    public static final Color BLUE = rgb(0x2F6BFF);
    public static final Color PURPLE = rgb(0x54238F);
    public static final Color VIOLET = rgb(0x9B5CFF);
    public static final Color MAGENTA = rgb(0xF23FC0);
    public static final Color PINK = rgb(0xFF9EC7);

    private final int argb;

    private Color(int argb) {
        this.argb = argb;
    }

    /** Returns the opaque colour {@code 0xRRGGBB}. */
    public static Color rgb(int rgb) {
        return new Color(0xFF000000 | rgb);
    }

    /** Returns the colour {@code 0xAARRGGBB}. */
    public static Color argb(int argb) {
        return new Color(argb);
    }

    /** Returns {@code 0xAARRGGBB}. */
    public int argb() {
        return argb;
    }

    /** Returns the opacity, from 0 (invisible) to 255. */
    public int alpha() {
        return argb >>> 24;
    }

    /** Returns this colour with another opacity, clamped to 0 to 255. */
    public Color withAlpha(int alpha) {
        return new Color((Math.max(0, Math.min(255, alpha)) << 24) | (argb & 0xFFFFFF));
    }

    /** Returns a colour between this one (amount 0 or less) and the other (amount 1 or more). */
    public Color mix(Color other, double amount) {
        int weight = (int) Math.round(Math.max(0, Math.min(1, amount)) * 256);
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int from = (argb >>> shift) & 0xFF;
            int to = (other.argb >>> shift) & 0xFF;
            mixed |= ((from * (256 - weight) + to * weight + 128) / 256) << shift;
        }
        return new Color(mixed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Color color && argb == color.argb;
    }

    @Override
    public int hashCode() {
        return argb;
    }

    @Override
    public String toString() {
        return String.format("#%08X", argb);
    }
}
