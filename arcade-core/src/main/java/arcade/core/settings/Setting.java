package arcade.core.settings;

import arcade.api.Button;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The settings that are one value in a section of the file. Each is stored under its name in lower case. */
public enum Setting {
    FLASHES(Setting.ACCESSIBILITY, "on", "off"),
    SHAKES(Setting.ACCESSIBILITY, "on", "off"),
    SPEED(Setting.ACCESSIBILITY, 100, 50, 100, 25),
    COLOR_FILTER(Setting.ACCESSIBILITY, "off", "protan", "deutan", "tritan"),
    HIGH_CONTRAST(Setting.ACCESSIBILITY, "off", "on"),
    MUSIC_VOLUME(Setting.ACCESSIBILITY, 100, 0, 100, 10),
    EFFECTS_VOLUME(Setting.ACCESSIBILITY, 100, 0, 100, 10),
    A(Setting.BUTTONS, "hold", "toggle"),
    B(Setting.BUTTONS, "hold", "toggle"),
    X(Setting.BUTTONS, "hold", "toggle"),
    Y(Setting.BUTTONS, "hold", "toggle"),
    L(Setting.BUTTONS, "hold", "toggle"),
    R(Setting.BUTTONS, "hold", "toggle"),
    FAVORITES(Setting.LIBRARY, "", "", 0, 0, 0),
    TITLE(Setting.CABINET, "ARCADE", "", 0, 0, 0),
    LAYOUT(Setting.CABINET, "wide", "upright"),
    FIRST_PLAYER(Setting.CABINET, "", "", 0, 0, 0),
    ATTRACT_SECONDS(Setting.CABINET, 45, 0, 900, 15),
    ABANDON_SECONDS(Setting.CABINET, 60, 15, 900, 15),
    CONNECTIONS(Setting.SERVER, 256, 1, 4096, 1),
    CONNECTIONS_PER_ADDRESS(Setting.SERVER, 32, 1, 4096, 1),
    LOGIN_SECONDS(Setting.SERVER, 10, 1, 600, 1),
    /** Zero stands for a number that depends on the cores. */
    RUNS(Setting.SERVER, 0, 0, 4096, 1),
    MESSAGE_BYTES(Setting.SERVER, 4096, 4096, 65_536, 1),
    EVENTS_PER_SECOND(Setting.SERVER, 500, 100, 10_000, 1),
    SUSPEND_MINUTES(Setting.SERVER, 5, 1, 1440, 1),
    DISCONNECT_MINUTES(Setting.SERVER, 30, 1, 1440, 1);

    public static final int MAX_TITLE_LENGTH = 16;

    static final String CABINET = "cabinet";

    static final String SERVER = "server";
    static final String ACCESSIBILITY = "accessibility";
    static final String LIBRARY = "library";
    static final String BUTTONS = "buttons";

    final String section;
    final String initial;
    /** Zero, unless it is a number. */
    final int most;

    final int least;
    private final int step;
    /** The words that it takes, between spaces. A number or a free text has none. */
    private final String words;

    Setting(String section, String... words) {
        this(section, words[0], String.join(" ", words), 0, 0, 0);
    }

    Setting(String section, int initial, int least, int most, int step) {
        this(section, Integer.toString(initial), "", least, most, step);
    }

    Setting(String section, String initial, String words, int least, int most, int step) {
        this.section = section;
        this.initial = initial;
        this.words = words;
        this.least = least;
        this.most = most;
        this.step = step;
    }

    /** Returns the setting that says whether a button toggles, or null for a direction or START. */
    public static @Nullable Setting of(Button button) {
        return switch (button) {
            case A -> A;
            case B -> B;
            case X -> X;
            case Y -> Y;
            case L -> L;
            case R -> R;
            default -> null;
        };
    }

    /** Says whether each player has their own. */
    public boolean isPersonal() {
        return isPersonal(section);
    }

    static boolean isPersonal(String section) {
        return !section.equals(CABINET) && !section.equals(SERVER);
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isNumber() {
        return most > 0;
    }

    List<String> words() {
        return List.of(words.split(" ", -1));
    }

    /** Returns the value one step back or on. A number goes round too, so that a click alone reaches every value. */
    String next(String value, int direction) {
        if (!isNumber()) {
            return words().get(Math.floorMod(words().indexOf(value) + direction, words().size()));
        }
        int now = Integer.parseInt(value);
        int next = Math.max(least, Math.min(most, now + direction * step));
        return Integer.toString(next != now ? next : direction > 0 ? least : most);
    }
}
