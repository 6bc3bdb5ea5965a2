package arcade.display.terminal.input;

/** The numbers of a control sequence: fields split by semicolons, and their parts by colons. */
public final class Parameters {
    private static final int LARGEST = 9_999_999;

    private Parameters() {}

    /** Returns one number, or the fallback if it is left out. All but digits and separators is skipped. */
    public static int get(String sequence, int field, int part, int fallback) {
        int atField = 0;
        int atPart = 0;
        int value = -1;
        for (int i = 0; i < sequence.length() && atField <= field; i++) {
            char c = sequence.charAt(i);
            if (c == ';') {
                atField++;
                atPart = 0;
            } else if (c == ':') {
                atPart++;
            } else if (c >= '0' && c <= '9' && atField == field && atPart == part) {
                value = Math.min(LARGEST, Math.max(0, value) * 10 + c - '0');
            }
        }
        return value < 0 ? fallback : value;
    }
}
