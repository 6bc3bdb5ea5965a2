package arcade.core.settings;

import arcade.api.Button;
import arcade.api.Option;
import arcade.core.input.Bindings;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Everything that a player can set. Immutable.
 *
 * @param player the name under which scores are kept
 * @param display the id of the display last chosen
 * @param volume from 0 to 100
 * @param gameHeapMb the most heap that a game's process may use
 * @param hiddenGames the ids of games that the menu leaves out
 * @param displayOptions the choices made, by display id and then option id
 * @param changed the values that differ from their defaults
 */
public record Settings(
        String player,
        Optional<String> display,
        int volume,
        int gameHeapMb,
        Set<String> hiddenGames,
        Bindings bindings,
        Map<String, Map<String, String>> displayOptions,
        Map<Setting, String> changed) {
    public static final int MAX_NAME_LENGTH = 12;
    static final int MAX_VOLUME = 100;
    static final int MIN_HEAP_MB = 32;
    static final int MAX_HEAP_MB = 65_536;

    /** Returns the settings of someone who has set nothing. */
    public static Settings defaults() {
        return new Settings(
                playerName(System.getProperty("user.name", "").replace("?", "")),
                Optional.empty(),
                80,
                512,
                Set.of(),
                Bindings.defaults(),
                Map.of(),
                Map.of());
    }

    /** Makes a name of any text: its first 12 printable characters without outer spaces, or else PLAYER. */
    public static String playerName(String text) {
        String name = printable(text).replace(TomlText.UNDECODABLE, "").strip();
        if (name.codePointCount(0, name.length()) > MAX_NAME_LENGTH) {
            name = name.substring(0, name.offsetByCodePoints(0, MAX_NAME_LENGTH))
                    .strip();
        }
        return name.isEmpty() ? "PLAYER" : name;
    }

    /** Returns a text without control and formatting characters. */
    public static String printable(String text) {
        StringBuilder kept = new StringBuilder();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int character = text.codePointAt(i);
            switch (Character.getType(character)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR -> {}
                default -> kept.appendCodePoint(character);
            }
        }
        return kept.toString();
    }

    /** Returns the choice stored for a display's option, or the option's default if it offers no such choice. */
    public String choice(String displayId, Option option) {
        String stored = options(displayId).get(option.id());
        return stored != null && option.choices().contains(stored)
                ? stored
                : option.choices().get(0);
    }

    /** Returns all that is stored for a display, by option id. */
    public Map<String, String> options(String displayId) {
        return displayOptions.getOrDefault(displayId, Map.of());
    }

    /** Sets the name, as {@link #playerName} makes it. */
    public Settings withPlayer(String name) {
        return new Settings(
                playerName(name), display, volume, gameHeapMb, hiddenGames, bindings, displayOptions, changed);
    }

    /** Sets the display last chosen; an empty id forgets it. */
    public Settings withDisplay(String id) {
        Optional<String> chosen = id.isEmpty() ? Optional.empty() : Optional.of(id);
        return new Settings(player, chosen, volume, gameHeapMb, hiddenGames, bindings, displayOptions, changed);
    }

    /** Sets the volume, or the nearest in range. */
    public Settings withVolume(int percent) {
        int inRange = Math.max(0, Math.min(MAX_VOLUME, percent));
        return new Settings(player, display, inRange, gameHeapMb, hiddenGames, bindings, displayOptions, changed);
    }

    Settings withGameHeapMb(int megabytes) {
        return new Settings(player, display, volume, megabytes, hiddenGames, bindings, displayOptions, changed);
    }

    public Settings withHiddenGames(Set<String> ids) {
        Set<String> sorted = Collections.unmodifiableSet(new TreeSet<>(ids));
        return new Settings(player, display, volume, gameHeapMb, sorted, bindings, displayOptions, changed);
    }

    public Settings withBindings(Bindings other) {
        return new Settings(player, display, volume, gameHeapMb, hiddenGames, other, displayOptions, changed);
    }

    /** Sets the choice for a display's option; an empty choice forgets it. */
    public Settings withOption(String displayId, String optionId, String choice) {
        Map<String, String> choices = new TreeMap<>(options(displayId));
        choices.put(optionId, choice);
        choices.remove(optionId, "");
        Map<String, Map<String, String>> all = new TreeMap<>(displayOptions);
        all.put(displayId, Collections.unmodifiableMap(choices));
        all.remove(displayId, Map.of());
        return new Settings(
                player, display, volume, gameHeapMb, hiddenGames, bindings, Collections.unmodifiableMap(all), changed);
    }

    public String get(Setting setting) {
        return changed.getOrDefault(setting, setting.initial);
    }

    public int number(Setting setting) {
        return Integer.parseInt(get(setting));
    }

    public boolean isOn(Setting setting) {
        return get(setting).equals("on");
    }

    /** Says whether one press of a button holds it, and the next lets it go. */
    public boolean toggles(Button button) {
        Setting setting = Setting.of(button);
        return setting != null && get(setting).equals("toggle");
    }

    /** Sets a value, which must be one that the setting takes. */
    public Settings with(Setting setting, String value) {
        Map<Setting, String> all = new HashMap<>(changed);
        all.put(setting, value);
        all.remove(setting, setting.initial);
        return new Settings(
                player, display, volume, gameHeapMb, hiddenGames, bindings, displayOptions, Map.copyOf(all));
    }

    /** Moves a setting to its previous or next value. */
    public Settings stepped(Setting setting, int direction) {
        return with(setting, setting.next(get(setting), direction));
    }

    /** Returns the ids of the favourite games. */
    public Set<String> favorites() {
        Set<String> ids = new TreeSet<>(List.of(get(Setting.FAVORITES).split(" ", -1)));
        ids.remove("");
        return ids;
    }

    /** Makes a game a favourite, or no longer one. */
    public Settings withFavoriteToggled(String id) {
        return with(Setting.FAVORITES, String.join(" ", toggled(favorites(), id)));
    }

    /** Hides a game from the menu, or shows it again. */
    public Settings withHiddenToggled(String id) {
        return withHiddenGames(toggled(hiddenGames, id));
    }

    private static Set<String> toggled(Set<String> ids, String id) {
        Set<String> changed = new TreeSet<>(ids);
        if (!changed.remove(id)) {
            changed.add(id);
        }
        return changed;
    }
}
