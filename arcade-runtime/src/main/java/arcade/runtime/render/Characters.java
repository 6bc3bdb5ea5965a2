package arcade.runtime.render;

import arcade.api.Text;
import java.text.Normalizer;
import java.util.Arrays;

/** How characters fill cells. The ranges are our own, because each JDK knows another version of Unicode. */
final class Characters {
    /** The first and last of each range of marks, joiners and selectors. */
    private static final int[] NO_WIDTH = {
        0x0300, 0x036F, 0x0483, 0x0489, 0x0591, 0x05BD, 0x064B, 0x065F, 0x0E31, 0x0E31, 0x0E34, 0x0E3A, 0x0E47, 0x0E4E,
        0x1160, 0x11FF, 0x1AB0, 0x1AFF, 0x1DC0, 0x1DFF, 0x200B, 0x200F, 0x2028, 0x202E, 0x2060, 0x206F, 0x20D0, 0x20FF,
        0x302A, 0x302D, 0x3099, 0x309A, 0xFE00, 0xFE0F, 0xFE20, 0xFE2F, 0xFEFF, 0xFEFF, 0xE0000, 0xE0FFF
    };

    private Characters() {}

    /** Returns 0, 1 or 2. A tab is one blank cell, and other control characters are nothing. */
    static int cells(int codePoint) {
        if (codePoint < NO_WIDTH[0]) {
            return Character.isISOControl(codePoint) && codePoint != '\t' ? 0 : 1;
        }
        return isIn(NO_WIDTH, codePoint) ? 0 : Text.isWide(codePoint) ? 2 : 1;
    }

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
        return codePoint >= NO_WIDTH[0] && codePoint <= NO_WIDTH[1];
    }

    private static boolean isIn(int[] ranges, int codePoint) {
        int found = Arrays.binarySearch(ranges, codePoint);
        return found >= 0 || ~found % 2 == 1;
    }
}
