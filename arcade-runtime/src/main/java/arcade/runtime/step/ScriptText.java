package arcade.runtime.step;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The TEXT of an input file's {@code type} line: the rest of the line, or a string in quotes with Java's escapes. */
final class ScriptText {
    static final String NOT_UTF_8 = "this is not UTF-8 text; save it as UTF-8";

    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"\\\\]|\\\\.)*+)\"\\h*(#.*)?");
    private static final Pattern WORDS = Pattern.compile("[\\p{L}\\p{N}]++(?: [\\p{L}\\p{N}]++)*+");

    /** A # that is part of a word, as in "C#" and "#1", is text. */
    private static final Pattern COMMENT = Pattern.compile("(^|\\h)#(\\h|$)");

    private ScriptText() {}

    /** Takes what follows the word "type". */
    static String read(String rest) {
        if (rest.indexOf('\uFFFD') >= 0) {
            throw new IllegalArgumentException(NOT_UTF_8);
        }
        String text = strip(rest);
        if (text.startsWith("\"")) {
            Matcher quoted = QUOTED.matcher(text);
            if (!quoted.matches()) {
                throw new IllegalArgumentException(
                        "text that begins with a quote must end with one, and have \\\" for each quote within");
            }
            return quoted.group(1).translateEscapes();
        }
        Matcher comment = COMMENT.matcher(text);
        text = comment.find() ? strip(text.substring(0, comment.start())) : text;
        if (text.isEmpty()) {
            throw new IllegalArgumentException("there is no text to type; put a space or a lone # in quotes");
        }
        return text;
    }

    /** Unlike {@link String#strip}, this also removes no-break spaces. */
    private static String strip(String text) {
        String spaced = text.replace('\u00A0', ' ');
        int start = text.length() - spaced.stripLeading().length();
        return text.substring(start, start + spaced.strip().length());
    }

    static String write(String text) {
        if (WORDS.matcher(text).matches()) {
            return text;
        }
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c)) {
                quoted.append(String.format(Locale.ROOT, "\\%03o", (int) c));
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
