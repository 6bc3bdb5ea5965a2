package arcade.kit.show;

/** Amounts written in characters, for a {@link StatusBar}'s note. */
public final class Gauge {
    private Gauge() {}

    /** Returns a bar such as {@code ■■■··}. More than all of it lit shows as all. */
    public static String bar(int lit, int length) {
        int full = Math.min(lit, length);
        return "■".repeat(full) + "·".repeat(length - full);
    }

    /** Returns a spaced count such as {@code ♥ ♥ ·}. More than all of it shows as all. */
    public static String tally(String mark, int count, int outOf) {
        int full = Math.min(count, outOf);
        return ((mark + " ").repeat(full) + "· ".repeat(outOf - full)).strip();
    }

    /** Returns how much of a gauge's length to light for a time that runs out. Only none left lights none. */
    public static int lit(int left, int whole, int length) {
        return (left * length + whole - 1) / whole;
    }
}
