package arcade.web.patch;

/** Methods of {@link Float} that TeaVM implements differently. */
public final class FloatPatch {
    private FloatPatch() {}

    public static float parseFloat(String text) {
        return (float) Decimals.parse(text);
    }
}
