package arcade.web.patch;

import arcade.web.client.Glue;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Methods of {@link String} that TeaVM lacks or implements differently. */
public final class StringPatch {
    private StringPatch() {}

    public static String format(String format, @Nullable Object[] arguments) {
        return Formats.format(format, arguments);
    }

    public static String format(Locale locale, String format, @Nullable Object[] arguments) {
        if (!locale.getLanguage().isEmpty() && !locale.getLanguage().equals("en")) {
            throw new IllegalArgumentException("The locale " + locale + " is not available in a browser");
        }
        return Formats.format(format, arguments);
    }

    public static String formatted(String format, @Nullable Object[] arguments) {
        return Formats.format(format, arguments);
    }

    public static String toUpperCase(String text) {
        return Glue.changeCase(text, true);
    }

    public static String toLowerCase(String text) {
        return Glue.changeCase(text, false);
    }

    public static String substring(String text, int start, int end) {
        if (start < 0 || start > end || end > text.length()) {
            throw new StringIndexOutOfBoundsException("begin " + start + ", end " + end + ", length " + text.length());
        }
        char[] part = new char[end - start];
        text.getChars(start, end, part, 0);
        return new String(part);
    }

    public static Stream<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end + (text.startsWith("\r\n", end) ? 2 : 1)) {
            end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            lines.add(text.substring(start, end));
        }
        return lines.stream();
    }

    public static String indent(String text, int spaces) {
        StringBuilder result = new StringBuilder();
        for (String line : lines(text).toList()) {
            int leading = line.length() - line.stripLeading().length();
            result.append(" ".repeat(Math.max(0, spaces)))
                    .append(line, (int) Math.min(leading, Math.max(0, -(long) spaces)), line.length())
                    .append('\n');
        }
        return result.toString();
    }
}
