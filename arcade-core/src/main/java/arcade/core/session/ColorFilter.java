package arcade.core.session;

/**
 * Changes colours for a viewer who confuses some, or needs more contrast. Black, white and alpha stay as they are.
 *
 * @param deficiency "protan", "deutan", "tritan" or "off"
 */
public record ColorFilter(String deficiency, boolean highContrast) {
    // What a dichromat sees, by rows: Machado, Oliveira and Fernandes (2009), at full severity.
    private static final float[] PROTAN = {.152f, 1.053f, -.205f, .115f, .786f, .099f, -.004f, -.048f, 1.052f};
    private static final float[] DEUTAN = {.367f, .861f, -.228f, .280f, .673f, .047f, -.012f, .043f, .969f};
    private static final float[] TRITAN = {1.256f, -.077f, -.179f, -.079f, .931f, .148f, .005f, .691f, .304f};

    /** How much of a difference that cannot be seen is added to the channels that can. */
    private static final float SHIFT = 0.7f;

    public boolean isOff() {
        return deficiency.equals("off") && !highContrast;
    }

    int apply(int argb) {
        int corrected = switch (deficiency) {
            case "protan" -> correct(argb, PROTAN, false);
            case "deutan" -> correct(argb, DEUTAN, false);
            case "tritan" -> correct(argb, TRITAN, true);
            default -> argb;
        };
        return highContrast ? stretch(corrected) : corrected;
    }

    private static int correct(int argb, float[] seen, boolean losesBlue) {
        int r = argb >> 16 & 255;
        int g = argb >> 8 & 255;
        int b = argb & 255;
        float lostR = r - (seen[0] * r + seen[1] * g + seen[2] * b);
        float lostG = g - (seen[3] * r + seen[4] * g + seen[5] * b);
        float lostB = b - (seen[6] * r + seen[7] * g + seen[8] * b);
        return losesBlue
                ? pack(argb, r + lostR + SHIFT * lostB, g + lostG + SHIFT * lostB, b)
                : pack(argb, r, g + lostG + SHIFT * lostR, b + lostB + SHIFT * lostR);
    }

    /** Darkens what is under a fifth of full brightness, and lightens the rest. The hue stays. */
    private static int stretch(int argb) {
        int r = argb >> 16 & 255;
        int g = argb >> 8 & 255;
        int b = argb & 255;
        float light = (3 * r + 6 * g + b) / 2550f;
        float dark = 1 - light;
        float factor =
                Math.min(light / (light * light + dark * dark / 4), 255f / Math.max(1, Math.max(r, Math.max(g, b))));
        return pack(argb, r * factor, g * factor, b * factor);
    }

    private static int pack(int alphaOf, float r, float g, float b) {
        return (alphaOf & 0xFF000000) | channel(r) << 16 | channel(g) << 8 | channel(b);
    }

    private static int channel(float value) {
        return Math.max(0, Math.min(255, (int) (value + 0.5f)));
    }
}
