package arcade.runtime.render;

import java.text.Normalizer;
import java.util.Arrays;

/** Splits text into the characters that are drawn. */
final class Characters {

    private Characters() {}

    /** Returns the code points of a text, if asked with each accent joined to its letter where Unicode has the pair. */
    static int[] of(String text, boolean joinAccents) {
        int[] codePoints = new int[text.length()];
        int count = 0;
        for (int i = 0; i < text.length(); ) {
            int codePoint = text.codePointAt(i);
            i += Character.charCount(codePoint);
            if (joinAccents && count > 0 && isAccent(codePoint)) {
                // Pair by pair, because normalising a long run of accents takes quadratic time.
                String pair = new String(new int[] {codePoints[count - 1], codePoint}, 0, 2);
                codePoints[count - 1] =
                        Normalizer.normalize(pair, Normalizer.Form.NFC).codePointAt(0);
            } else {
                codePoints[count++] = codePoint;
            }
        }
        return count == codePoints.length ? codePoints : Arrays.copyOf(codePoints, count);
    }

    static boolean isAccent(int codePoint) {
        return codePoint >= 0x0300 && codePoint <= 0x036F;
    }
}
