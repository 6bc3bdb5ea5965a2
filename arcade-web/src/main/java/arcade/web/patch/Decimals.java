package arcade.web.patch;

import arcade.web.client.Glue;
import java.util.function.DoublePredicate;

/** Reads and writes floating-point numbers as JDK 19 and later do, through JavaScript's exact conversions. */
final class Decimals {
    private Decimals() {}

    static double parse(String text) {
        String number = text.trim();
        double value = Glue.parseDecimal(number);
        if (Double.isNaN(value) && !number.equals("NaN")) {
            throw new NumberFormatException("For input string: \"" + number + "\"");
        }
        return value;
    }

    static String of(double value) {
        return shortest(value, read -> read == Math.abs(value));
    }

    static String of(float value) {
        return shortest(value, read -> (float) read == Math.abs(value));
    }

    private static String shortest(double value, DoublePredicate readsBack) {
        if (Double.isNaN(value)) {
            return "NaN";
        }
        String sign = Double.doubleToRawLongBits(value) < 0 ? "-" : "";
        if (value == 0 || Double.isInfinite(value)) {
            return sign + (value == 0 ? "0.0" : "Infinity");
        }
        String exact = Glue.toExponential(Math.abs(value));
        int end = exact.indexOf('e');
        String digits = exact.charAt(0) + exact.substring(2, end);
        for (int length = 2; ; length++) {
            long rounded = roundedToEven(digits, length);
            int scale = Integer.parseInt(exact.substring(end + 1)) - length + 1;
            if (readsBack.test(Glue.parseDecimal(rounded + "e" + scale))) {
                String kept = Long.toString(rounded);
                return sign + laidOut(kept, scale + kept.length());
            }
        }
    }

    private static long roundedToEven(String digits, int length) {
        long kept = Long.parseLong(digits.substring(0, length));
        int overHalf = digits.substring(length).compareTo("5" + "0".repeat(digits.length() - length - 1));
        return overHalf > 0 || (overHalf == 0 && kept % 2 == 1) ? kept + 1 : kept;
    }

    /** Places the point after so many of the digits. */
    private static String laidOut(String digits, int point) {
        if (point < -2 || point > 7) {
            return laidOut(digits, 1) + "E" + (point - 1);
        } else if (point < 1) {
            return laidOut("0".repeat(1 - point) + digits, 1);
        }
        String padded = digits + "0".repeat(point);
        int end = padded.length();
        while (end > point + 1 && padded.charAt(end - 1) == '0') {
            end--;
        }
        return padded.substring(0, point) + "." + padded.substring(point, end);
    }
}
