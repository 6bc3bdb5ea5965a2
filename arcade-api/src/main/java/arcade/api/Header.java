package arcade.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the cabinet knows of a plugin before it loads the module. */
public final class Header {
    /** The width of the default screen: 40 tiles of 16 pixels, or 80 text cells. */
    public static final int DEFAULT_WIDTH = 640;

    /** The height of the default screen: 24 tiles, or 24 lines of text. */
    public static final int DEFAULT_HEIGHT = 384;

    /** Which kind of module a plugin makes. */
    public enum Type {
        GAME,
        DISPLAY
    }

    private static final Set<Button> DIRECTIONS = EnumSet.range(Button.UP, Button.RIGHT);

    private final int magic;
    private final Type type;
    private final String id;
    private final String name;

    // Set only on a fresh copy, before it is returned.
    private String version = "";
    private String author = "";
    private String description = "";
    private Map<Button, String> controls = Map.of();
    private int players = 1;
    private int width = DEFAULT_WIDTH;
    private int height = DEFAULT_HEIGHT;
    private boolean lowestScoreWins;
    private @Nullable String demo;
    private long demoSeed;
    private Set<Button> latchedDirections = Set.of();
    private List<GameMode> modes = List.of();
    private int rulesVersion;
    private @Nullable String cover;
    private @Nullable Color color;
    private boolean window;
    private boolean terminal;
    private boolean listens;
    private List<Option> options = List.of();

    private Header(int magic, Type type, String id, String name) {
        this.magic = magic;
        this.type = type;
        this.id = id;
        this.name = name;
    }

    /**
     * Describes a game.
     *
     * @param magic {@link Plugin#MAGIC}
     * @param id the name under which scores are kept and the command line finds it: up to 40 of a-z, 0-9, - and _
     * @param name the name in the menu, up to 60 characters
     */
    public static Header game(int magic, String id, String name) {
        return of(magic, Type.GAME, id, name);
    }

    /** Describes a display, with the same arguments as {@link #game}. */
    public static Header display(int magic, String id, String name) {
        return of(magic, Type.DISPLAY, id, name);
    }

    private static Header of(int magic, Type type, String id, String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A plugin's name must not be blank");
        }
        return new Header(magic, type, Require.id(id), Require.text("A plugin's name", name, 60));
    }

    private Header copy() {
        Header copy = new Header(magic, type, id, name);
        copy.version = version;
        copy.author = author;
        copy.description = description;
        copy.controls = controls;
        copy.players = players;
        copy.width = width;
        copy.height = height;
        copy.lowestScoreWins = lowestScoreWins;
        copy.demo = demo;
        copy.demoSeed = demoSeed;
        copy.latchedDirections = latchedDirections;
        copy.modes = modes;
        copy.rulesVersion = rulesVersion;
        copy.cover = cover;
        copy.color = color;
        copy.window = window;
        copy.terminal = terminal;
        copy.listens = listens;
        copy.options = options;
        return copy;
    }

    /** Sets the plugin's own version, up to 40 characters. */
    public Header withVersion(String version) {
        Header copy = copy();
        copy.version = Require.text("A version", version, 40);
        return copy;
    }

    /** Sets the author, up to 100 characters. */
    public Header withAuthor(String author) {
        Header copy = copy();
        copy.author = Require.text("An author", author, 100);
        return copy;
    }

    /** Sets the description, up to 1,000 characters. The menu has room for about 120. */
    public Header withDescription(String description) {
        Header copy = copy();
        copy.description = Require.text("A description", description, 1000);
        return copy;
    }

    /** Says in a word or two what some buttons do, as in {@code withControl("Move", LEFT, RIGHT)}. */
    public Header withControl(String label, Button... buttons) {
        Map<Button, String> changed = new EnumMap<>(Button.class);
        changed.putAll(controls);
        for (Button button : buttons) {
            changed.put(button, Require.text("A control's label", label, 40));
        }
        Header copy = copy();
        copy.controls = Collections.unmodifiableMap(changed);
        return copy;
    }

    /** Sets how many can play at once. In a game for one, every key set and pad acts as player 1. */
    public Header withPlayers(int players) {
        Header copy = copy();
        copy.players = Require.within("The number of players", players, 1, Event.MAX_PLAYERS);
        return copy;
    }

    /**
     * Adds one of a game's modes, of which it may have 16. The first is the default, and the one that its demo plays.
     * Modes take the place of {@link #withPlayers} and {@link #withLowestScoreWins}.
     */
    public Header withMode(GameMode mode) {
        for (GameMode other : modes) {
            if (other.id().equals(mode.id())) {
                throw new IllegalArgumentException("Two modes have the id \"" + mode.id() + "\"");
            }
        }
        List<GameMode> changed = new ArrayList<>(modes);
        changed.add(mode);
        Require.within("The number of modes", changed.size(), 1, 16);
        Header copy = copy();
        copy.modes = List.copyOf(changed);
        return copy;
    }

    /**
     * Sets the version of the rules, which at first is 0. Raise it when old scores no longer compare: they stay, in
     * tables of their own.
     */
    public Header withRulesVersion(int version) {
        Header copy = copy();
        copy.rulesVersion = Require.within("The rules version", version, 0, Integer.MAX_VALUE);
        return copy;
    }

    /** Names the picture that stands for the game: a file in the JAR, or one of its resources. 320×192 fits best. */
    public Header withCover(String path) {
        Header copy = copy();
        copy.cover = Require.path(path);
        return copy;
    }

    /** Sets the game's colour in the menu and on its start card. One that is too dark to write on is lightened there. */
    public Header withColor(Color color) {
        Header copy = copy();
        copy.color = color.withAlpha(255);
        return copy;
    }

    /** Sets the screen's size, from 16×16 to 1920×1200. */
    public Header withScreen(int width, int height) {
        Header copy = copy();
        copy.width = Require.within("The screen's width", width, 16, 1920);
        copy.height = Require.within("The screen's height", height, 16, 1200);
        return copy;
    }

    /** Ranks low scores first, as for times or strokes. Only runs that are played to their end are then ranked. */
    public Header withLowestScoreWins() {
        Header copy = copy();
        copy.lowestScoreWins = true;
        return copy;
    }

    /** Names an input file in the JAR, and the seed it was made for, with which the menu shows the game playing. */
    public Header withDemo(String path, long seed) {
        Header copy = copy();
        copy.demo = Require.path(path);
        copy.demoSeed = seed;
        return copy;
    }

    /**
     * Asks that, in a terminal that sends no key release, these directions stay held until the player presses another
     * direction, so that one can move while firing. With no argument, all four latch.
     */
    public Header withLatchedDirections(Button... directions) {
        List<Button> given = List.of(directions);
        if (!DIRECTIONS.containsAll(given)) {
            throw new IllegalArgumentException("Only UP, DOWN, LEFT and RIGHT can latch, not all of " + given);
        }
        Header copy = copy();
        copy.latchedDirections = Collections.unmodifiableSet(given.isEmpty() ? DIRECTIONS : EnumSet.copyOf(given));
        return copy;
    }

    /** Says that a display opens a window. The cabinet prefers such a display, except over SSH. */
    public Header withWindow() {
        Header copy = copy();
        copy.window = true;
        return copy;
    }

    /** Says that a display plays in the terminal. The cabinet prefers it over SSH, and when no window starts. */
    public Header withTerminal() {
        Header copy = copy();
        copy.terminal = true;
        return copy;
    }

    /**
     * Says that a display opens a network port, and that its module is an {@link arcade.api.server.DisplayServer}. The cabinet
     * starts it only when the player names it, invites friends or runs a server.
     */
    public Header withListening() {
        Header copy = copy();
        copy.listens = true;
        return copy;
    }

    /** Adds one of a display's options, of which it may have 32. */
    public Header withOption(Option option) {
        List<Option> changed = new ArrayList<>(options);
        changed.add(option);
        Require.within("The number of options", changed.size(), 1, 32);
        Header copy = copy();
        copy.options = List.copyOf(changed);
        return copy;
    }

    public int magic() {
        return magic;
    }

    public Type type() {
        return type;
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    /** Returns the version, or an empty string. */
    public String version() {
        return version;
    }

    /** Returns the author, or an empty string. */
    public String author() {
        return author;
    }

    /** Returns the description, or an empty string. */
    public String description() {
        return description;
    }

    /** Returns what each button does, in the order of {@link Button}. */
    public Map<Button, String> controls() {
        return controls;
    }

    /** Returns the most that can play at once, in any mode. */
    public int players() {
        int most = modes.isEmpty() ? players : 1;
        for (GameMode mode : modes) {
            most = Math.max(most, mode.maxPlayers());
        }
        return most;
    }

    public List<GameMode> modes() {
        return modes;
    }

    public int rulesVersion() {
        return rulesVersion;
    }

    /** Returns the path of the cover. */
    public Optional<String> cover() {
        return Optional.ofNullable(cover);
    }

    public Optional<Color> color() {
        return Optional.ofNullable(color);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean lowestScoreWins() {
        return lowestScoreWins;
    }

    /** Returns the path of the demo's input file. */
    public Optional<String> demo() {
        return Optional.ofNullable(demo);
    }

    public long demoSeed() {
        return demoSeed;
    }

    public Set<Button> latchedDirections() {
        return latchedDirections;
    }

    public boolean isWindow() {
        return window;
    }

    public boolean isTerminal() {
        return terminal;
    }

    public boolean listens() {
        return listens;
    }

    public List<Option> options() {
        return options;
    }

    @Override
    public String toString() {
        return "Header " + type + " " + id;
    }
}
