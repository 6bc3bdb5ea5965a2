package arcade.api;

/** Argument checks, with messages that name the value. */
final class Require {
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

    /** Uses no regular expression, whose classes would be loaded before every game's first frame. */
    static String id(String id) {
        boolean safe = !id.isEmpty() && id.length() <= 40;
        for (int i = 0; safe && i < id.length(); i++) {
            char c = id.charAt(i);
            safe = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (i > 0 && (c == '-' || c == '_'));
        }
        if (!safe) {
            throw new IllegalArgumentException("The id \"" + id
                    + "\" is not a safe file name: use 1 to 40 of a-z, 0-9, - and _, starting with a letter or digit");
        }
        return id;
    }
}
