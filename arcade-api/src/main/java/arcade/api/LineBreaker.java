package arcade.api;

import java.util.function.IntUnaryOperator;

/** Wraps text, filling each line in turn. */
final class LineBreaker {
    /** Closing marks of Chinese and Japanese, with which no line begins. */
    private static final String CLOSING = "、。，．：；！？）」』】〉》";

    private LineBreaker() {}

    /** Returns the text with newlines in place of some runs of spaces. Every line gets at least one character. */
    static String wrap(String text, int width, IntUnaryOperator advance) {
        StringBuilder wrapped = new StringBuilder();
        for (int start = 0; start < text.length(); ) {
            int end = lineEnd(text, start, width, advance);
            wrapped.append(text, start, end);
            start = end;
            while (start < text.length() && (isSpace(text.charAt(start)) || text.charAt(start) == '\r')) {
                start++;
            }
            if (start < text.length()) {
                wrapped.append('\n');
                start += text.charAt(start) == '\n' ? 1 : 0;
            }
        }
        return wrapped.toString();
    }

    private static int lineEnd(String text, int start, int width, IntUnaryOperator advance) {
        int lastBreak = start;
        int before = ' ';
        long used = 0;
        int at = start;
        while (at < text.length() && text.charAt(at) != '\n') {
            int c = text.codePointAt(at);
            if (!isSpace(before) && mayBreakBetween(before, c)) {
                lastBreak = at;
            }
            int more = advance.applyAsInt(c);
            if (more > 0 && used > 0 && used + more > width) {
                return lastBreak > start ? lastBreak : at;
            }
            used += more;
            before = c;
            at += Character.charCount(c);
        }
        return at;
    }

    private static boolean mayBreakBetween(int before, int after) {
        boolean besideWide = Text.isWide(before) || Text.isWide(after);
        return isSpace(after) || (besideWide && Text.cells(after) > 0 && CLOSING.indexOf(after) < 0);
    }

    private static boolean isSpace(int c) {
        return c == ' ' || c == '\t';
    }
}
