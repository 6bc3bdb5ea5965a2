package arcade.web.patch;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** {@link String#format} in the root locale, for the conversions b, c, d, f, n, o, s, x and %. */
final class Formats {
    private static final String FLAGS = "-#+ 0,(<";

    private final String format;
    private int at;
    private String flags = "";
    private int width;
    private int precision;

    private Formats(String format) {
        this.format = format;
    }

    static String format(String format, @Nullable Object[] arguments) {
        return new Formats(format).apply(arguments);
    }

    private String apply(@Nullable Object[] arguments) {
        StringBuilder text = new StringBuilder();
        int next = 0;
        int used = 0;
        while (at < format.length()) {
            char c = format.charAt(at++);
            if (c != '%') {
                text.append(c);
                continue;
            }
            int index = readSpecifier();
            char conversion = peek();
            at++;
            String value = conversion == 'n' ? "\n" : "%";
            if (conversion != 'n' && conversion != '%') {
                used = has('<') ? used : index > 0 ? index - 1 : next++;
                if (used >= arguments.length) {
                    throw new IllegalArgumentException("Too few arguments for " + format);
                }
                value = convert(Character.toLowerCase(conversion), arguments[used]);
            }
            String padding = " ".repeat(Math.max(0, width - value.length()));
            value = Character.isUpperCase(conversion) ? value.toUpperCase(Locale.ROOT) : value;
            text.append(has('-') ? value + padding : padding + value);
        }
        return text.toString();
    }

    /** Reads up to the conversion, and returns the argument's number if one is given. */
    private int readSpecifier() {
        int start = at;
        int index = readNumber();
        boolean indexed = peek() == '$';
        at = indexed ? at + 1 : start;
        start = at;
        while (FLAGS.indexOf(peek()) >= 0) {
            at++;
        }
        flags = format.substring(start, at);
        width = readNumber();
        precision = -1;
        if (peek() == '.') {
            at++;
            precision = readNumber();
        }
        return indexed ? index : 0;
    }

    private char peek() {
        return at < format.length() ? format.charAt(at) : '?';
    }

    private int readNumber() {
        int number = 0;
        while (peek() >= '0' && peek() <= '9') {
            number = 10 * number + format.charAt(at++) - '0';
        }
        return number;
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    private String convert(char conversion, @Nullable Object value) {
        int bits = value instanceof Byte
                ? 8
                : value instanceof Short ? 16 : value instanceof Integer ? 32 : value instanceof Long ? 64 : 0;
        if (conversion == 'b' || conversion == 's' || value == null) {
            String text =
                    String.valueOf(conversion == 'b' && !(value instanceof Boolean) ? (Object) (value != null) : value);
            return precision < 0 ? text : text.substring(0, Math.min(precision, text.length()));
        } else if (conversion == 'c' && (bits > 0 || value instanceof Character)) {
            return bits > 0 ? Character.toString(((Number) value).intValue()) : value.toString();
        } else if (conversion == 'd' && bits > 0) {
            return signed(((Number) value).longValue() < 0, value.toString().replace("-", ""), "");
        } else if ((conversion == 'x' || conversion == 'o') && bits > 0) {
            long unsigned = ((Number) value).longValue() & (-1L >>> (64 - bits));
            String prefix = !has('#') ? "" : conversion == 'x' ? "0x" : "0";
            return zeroPadded(
                    prefix, conversion == 'x' ? Long.toHexString(unsigned) : Long.toOctalString(unsigned), "");
        } else if (conversion == 'f' && (value instanceof Double || value instanceof Float)) {
            return decimal(((Number) value).doubleValue());
        }
        throw new IllegalArgumentException(
                "%" + conversion + " cannot format a " + value.getClass().getName() + " in a browser");
    }

    /** Rounds the digits of the number's own text, half up. */
    private String decimal(double value) {
        if (!Double.isFinite(value)) {
            return value < 0 && has('(') ? "(Infinity)" : (value > 0 && has('+') ? "+" : "") + value;
        }
        int places = precision < 0 ? 6 : precision;
        String text = Double.toString(Math.abs(value));
        int e = text.indexOf('E');
        int point = text.indexOf('.') + (e < 0 ? 0 : Integer.parseInt(text.substring(e + 1)));
        String leading = "0".repeat(Math.max(1, 2 - point));
        point += leading.length();
        char[] digits = (leading
                        + text.substring(0, e < 0 ? text.length() : e).replace(".", "")
                        + "0".repeat(point + places))
                .toCharArray();
        boolean carries = digits[point + places] >= '5';
        for (int i = point + places - 1; carries; i--) {
            carries = digits[i] == '9';
            digits[i] = carries ? '0' : (char) (digits[i] + 1);
        }
        int first = 0;
        while (first < point - 1 && digits[first] == '0') {
            first++;
        }
        return signed(
                Double.compare(value, 0) < 0,
                new String(digits, first, point - first),
                (places > 0 || has('#') ? "." : "") + new String(digits, point, places));
    }

    private String signed(boolean negative, String whole, String fraction) {
        StringBuilder digits = new StringBuilder(whole);
        for (int i = whole.length() - 3; i > 0 && has(','); i -= 3) {
            digits.insert(i, ',');
        }
        String sign = negative ? has('(') ? "(" : "-" : has('+') ? "+" : has(' ') ? " " : "";
        return zeroPadded(sign, digits + fraction, sign.equals("(") ? ")" : "");
    }

    private String zeroPadded(String before, String digits, String after) {
        int missing = has('0') ? width - before.length() - digits.length() - after.length() : 0;
        return before + "0".repeat(Math.max(0, missing)) + digits + after;
    }
}
