package arcade.core.settings;

import java.nio.file.Path;

/** Something wrong at a line of the settings file, counted from 1. */
record Problem(int line, String cause) {
    private static final int LONGEST_CAUSE = 200;

    /** Returns one printable line, whatever the cause quotes from the file. */
    String describe(Path file) {
        String brief = cause.length() > LONGEST_CAUSE ? cause.substring(0, LONGEST_CAUSE) + "..." : cause;
        return Settings.printable(file + ", line " + line + ": " + brief);
    }
}
