package arcade.web.patch;

/** Methods of {@link Character} that TeaVM lacks. */
public final class CharacterPatch {
    private CharacterPatch() {}

    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }
}
