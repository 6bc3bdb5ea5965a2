package arcade.web.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Methods of {@link String} that TeaVM lacks. */
public final class StringPatch {
    private StringPatch() {}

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
