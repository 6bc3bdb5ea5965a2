package arcade.kit.show;

/** Completes pictures that are written as text for {@link arcade.api.Resource#picture}, a line for each row. */
public final class PictureText {
    private PictureText() {}

    /** Returns the symmetrical picture whose left half is given. */
    public static String mirrored(String half) {
        StringBuilder whole = new StringBuilder();
        for (String row : half.lines().toList()) {
            whole.append(row).append(new StringBuilder(row).reverse()).append('\n');
        }
        return whole.toString();
    }
}
