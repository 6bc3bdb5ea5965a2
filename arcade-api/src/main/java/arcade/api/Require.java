package arcade.api;

import java.util.regex.Pattern;

/** Argument checks, with messages that name the value. */
final class Require {
    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9_-]{0,39}");

    private Require() {}

    static int within(String what, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(what + " must be from " + min + " to " + max + ", not " + value);
        }
        return value;
    }

    /** Also turns -0.0 into 0.0, so that values that act the same are equal. */
    static double within(String what, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(what + " must be from " + min + " to " + max + ", not " + value);
        }
        return value + 0.0;
    }

    static String text(String what, String value, int maxLength) {
        if (value.length() > maxLength) {
            throw new IllegalArgumentException(what + " may have " + maxLength + " characters, not " + value.length());
        }
        return value;
    }

    static String path(String path) {
        return text("A resource's path", path, 1024);
    }

    static String id(String id) {
        if (!ID.matcher(id).matches()) {
            throw new IllegalArgumentException("The id \"" + id
                    + "\" is not a safe file name: use 1 to 40 of a-z, 0-9, - and _, starting with a letter or digit");
        }
        return id;
    }
}
