package arcade.web.patch;

/** Methods of {@link Double} that TeaVM implements differently. */
public final class DoublePatch {
    private DoublePatch() {}

    public static double parseDouble(String text) {
        return Decimals.parse(text);
    }
}
