package arcade.web.patch;

/** Methods of {@link StringBuilder} that TeaVM implements differently. Every number becomes text through them. */
public final class StringBuilderPatch {
    private StringBuilderPatch() {}

    public static StringBuilder append(StringBuilder text, double value) {
        return text.append(Decimals.of(value));
    }

    public static StringBuilder append(StringBuilder text, float value) {
        return text.append(Decimals.of(value));
    }

    public static StringBuilder reverse(StringBuilder text) {
        String before = text.toString();
        text.setLength(0);
        for (int end = before.length(), codePoint; end > 0; end -= Character.charCount(codePoint)) {
            codePoint = before.codePointBefore(end);
            text.appendCodePoint(codePoint);
        }
        return text;
    }
}
