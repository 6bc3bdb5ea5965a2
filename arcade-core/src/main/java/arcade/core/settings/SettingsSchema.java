package arcade.core.settings;

import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.Option;
import arcade.api.PadButton;
import arcade.core.input.Bindings;
import arcade.core.input.Command;
import arcade.core.input.Hotkey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which path of the file holds which setting, and what values it takes. */
final class SettingsSchema {
    static final String DISPLAYS = "displays";

    private static final List<String> GENERAL = List.of("player", "display", "volume", "game_heap_mb", "hidden_games");

    private SettingsSchema() {}

    /** Returns the defaults with every usable entry applied, and adds a problem for each other one. */
    static Settings read(TomlText document, List<Problem> problems) {
        Settings settings = Settings.defaults();
        Map<Object, Integer> lineOfKey = new HashMap<>();
        for (TomlText.Entry entry : document.entries()) {
            try {
                List<Object> keys = new ArrayList<>();
                Settings changed = apply(settings, entry.path(), entry.value(), keys);
                for (Object key : keys) {
                    if (lineOfKey.containsKey(key)) {
                        String name = key instanceof Hotkey hotkey ? KeyNames.of(hotkey) : KeyNames.of((PadButton) key);
                        throw new IllegalArgumentException(name + " is already used on line " + lineOfKey.get(key));
                    }
                }
                for (Object key : keys) {
                    lineOfKey.put(key, entry.line());
                }
                settings = changed;
            } catch (IllegalArgumentException e) {
                problems.add(new Problem(entry.line(), String.join(".", entry.path()) + ": " + e.getMessage()));
            }
        }
        return settings;
    }

    /** Returns the document with the changes from one value to another made on top of what it says now. */
    static TomlText edit(TomlText document, Settings from, Settings to) {
        Settings found = read(document, new ArrayList<>());
        Map<List<String>, Object> changes = changes(from, to);
        Settings wanted = found;
        for (Map.Entry<List<String>, Object> change : changes.entrySet()) {
            wanted = apply(wanted, change.getKey(), change.getValue(), new ArrayList<>());
        }
        // A key that moves may be taken from a line that someone else wrote, or set free a default that it displaced.
        changes.putAll(changes(found, wanted));
        TomlText edited = write(document, changes);
        return write(edited, changes(read(edited, new ArrayList<>()), wanted));
    }

    private static TomlText write(TomlText document, Map<List<String>, Object> values) {
        TomlText edited = document;
        for (Map.Entry<List<String>, Object> value : values.entrySet()) {
            edited = edited.with(value.getKey(), value.getValue());
        }
        return edited;
    }

    private static Map<List<String>, Object> changes(Settings from, Settings to) {
        Map<List<String>, Object> before = values(from);
        Map<List<String>, Object> after = values(to);
        for (List<String> path : before.keySet()) {
            after.putIfAbsent(path, "");
        }
        after.entrySet().removeAll(before.entrySet());
        return after;
    }

    /** Returns every setting as the file would hold it, in the file's order. */
    static Map<List<String>, Object> values(Settings settings) {
        Map<List<String>, Object> values = new LinkedHashMap<>();
        values.put(List.of("player"), settings.player());
        values.put(List.of("display"), settings.display().orElse(""));
        values.put(List.of("volume"), settings.volume());
        values.put(List.of("game_heap_mb"), settings.gameHeapMb());
        values.put(List.of("hidden_games"), List.copyOf(settings.hiddenGames()));
        for (Setting setting : Setting.values()) {
            values.put(
                    List.of(setting.section, setting.key()),
                    setting.isNumber() ? (Object) settings.number(setting) : settings.get(setting));
        }
        values.put(List.of(Setting.LIBRARY, Setting.FAVORITES.key()), List.copyOf(settings.favorites()));
        Bindings bindings = settings.bindings();
        for (int player = 1; player <= Event.MAX_PLAYERS; player++) {
            for (Button button : Button.values()) {
                values.put(
                        List.of("keys", "player" + player, lower(button.name())),
                        bindings.keys(player, button).stream().map(KeyNames::of).toList());
            }
        }
        for (Button button : Button.values()) {
            values.put(
                    List.of("pad", lower(button.name())),
                    bindings.padButtons(button).stream().map(KeyNames::of).toList());
        }
        for (Command command : Command.values()) {
            if (command.bindable()) {
                values.put(
                        List.of("hotkeys", lower(command.name())),
                        bindings.hotkeys(command).stream().map(KeyNames::of).toList());
            }
        }
        settings.displayOptions()
                .forEach((display, options) ->
                        options.forEach((option, choice) -> values.put(List.of(DISPLAYS, display, option), choice)));
        return values;
    }

    /**
     * Applies one value, and adds the keys and pad buttons that it binds to a list.
     *
     * @throws IllegalArgumentException with the reason, if the path or the value is wrong
     */
    private static Settings apply(Settings settings, List<String> path, Object value, List<Object> bound) {
        if (path.size() == 3 && path.get(0).equals(DISPLAYS)) {
            return settings.withOption(path.get(1), path.get(2), choice(value));
        }
        Setting setting = path.size() == 2 ? setting(path.get(0), path.get(1)) : null;
        if (setting != null) {
            return settings.with(setting, value(setting, value));
        }
        if (path.size() > 1) {
            return settings.withBindings(bind(settings.bindings(), path, value, bound));
        }
        return switch (path.get(0)) {
            case "player" -> settings.withPlayer(name(value));
            case "display" -> settings.withDisplay(lower(text(value)));
            case "volume" -> settings.withVolume(number(value, 0, Settings.MAX_VOLUME));
            case "game_heap_mb" -> settings.withGameHeapMb(number(value, Settings.MIN_HEAP_MB, Settings.MAX_HEAP_MB));
            case "hidden_games" -> {
                Set<String> ids = new HashSet<>();
                for (String id : texts(value)) {
                    ids.add(lower(id));
                }
                yield settings.withHiddenGames(ids);
            }
            default -> throw unknown(String.join(", ", GENERAL));
        };
    }

    /** Returns null if the section is not one that holds a {@link Setting}. */
    private static @Nullable Setting setting(String section, String key) {
        List<String> known = new ArrayList<>();
        for (Setting setting : Setting.values()) {
            if (setting.section.equals(section)) {
                if (setting.key().equals(key.replace("our", "or"))) {
                    return setting;
                }
                known.add(setting.key());
            }
        }
        if (known.isEmpty() || GENERAL.contains(key)) {
            return null;
        }
        throw unknown(String.join(", ", known));
    }

    private static String value(Setting setting, Object value) {
        if (setting.isNumber()) {
            return Integer.toString(number(value, setting.least, setting.most));
        }
        if (setting == Setting.FAVORITES) {
            return lower(String.join(" ", texts(value)));
        }
        if (setting == Setting.FIRST_PLAYER) {
            return text(value).isEmpty() ? "" : name(value);
        }
        if (setting == Setting.TITLE) {
            String title = text(value);
            if (title.isEmpty()
                    || title.codePointCount(0, title.length()) > Setting.MAX_TITLE_LENGTH
                    || !Settings.printable(title).equals(title)) {
                throw new IllegalArgumentException(
                        "a title has 1 to " + Setting.MAX_TITLE_LENGTH + " printable characters");
            }
            return title;
        }
        if (!setting.words().contains(choice(value))) {
            throw new IllegalArgumentException(
                    "must be one of " + String.join(", ", setting.words()) + ", not " + value);
        }
        return choice(value);
    }

    private static Bindings bind(Bindings bindings, List<String> path, Object value, List<Object> bound) {
        String last = path.get(path.size() - 1);
        if (GENERAL.contains(last)) {
            throw new IllegalArgumentException("this setting belongs above every section");
        }
        if (path.size() == 3 && path.get(0).equals("keys")) {
            List<Key> keys = new ArrayList<>();
            for (String name : texts(value)) {
                Key key = KeyNames.key(name);
                requireFree(Bindings.reserved(key), name);
                keys.add(key);
                bound.add(Hotkey.of(key));
            }
            return bindings.withKeys(player(path.get(1)), button(last), keys);
        }
        if (path.size() == 2 && path.get(0).equals("pad")) {
            List<PadButton> padButtons = new ArrayList<>();
            for (String name : texts(value)) {
                PadButton padButton = KeyNames.padButton(name);
                requireFree(Bindings.reserved(padButton), name);
                padButtons.add(padButton);
            }
            bound.addAll(padButtons);
            return bindings.withPadButtons(button(last), padButtons);
        }
        if (path.size() == 2 && path.get(0).equals("hotkeys")) {
            Command command = command(KeyNames.constant(Command.values(), last));
            List<Hotkey> hotkeys = new ArrayList<>();
            for (String name : texts(value)) {
                Hotkey hotkey = KeyNames.hotkey(name);
                requireFree(Bindings.reserved(hotkey.key()) && command != Command.PAUSE, name);
                hotkeys.add(hotkey);
            }
            bound.addAll(hotkeys);
            return bindings.withHotkeys(command, hotkeys);
        }
        throw unknown(
                "sections [accessibility], [buttons], [library], [cabinet], [server], [keys.player1] to [keys.player4], [pad], [hotkeys] and [displays.ID]");
    }

    private static void requireFree(boolean reserved, String name) {
        if (reserved) {
            throw new IllegalArgumentException(name + " always opens the pause menu, and can do nothing else");
        }
    }

    private static int player(String name) {
        int player = List.of("player1", "player2", "player3", "player4").indexOf(name) + 1;
        if (player == 0) {
            throw unknown("player1 to player4");
        }
        return player;
    }

    private static Button button(String name) {
        Button button = KeyNames.constant(Button.values(), name);
        if (button == null) {
            throw unknown("up, down, left, right, a, b, x, y, l, r and start");
        }
        return button;
    }

    private static Command command(@Nullable Command command) {
        if (command == null || !command.bindable()) {
            throw unknown("pause, next_display, previous_display, next_game, previous_game, restart, rewind, "
                    + "screenshot, gif, fullscreen and quit");
        }
        return command;
    }

    private static IllegalArgumentException unknown(String known) {
        return new IllegalArgumentException("no such setting; there are " + known);
    }

    private static String name(Object value) {
        String name = text(value);
        if (!Settings.playerName(name).equals(name)) {
            throw new IllegalArgumentException("a name has 1 to " + Settings.MAX_NAME_LENGTH + " printable characters");
        }
        return name;
    }

    /** Says whether a value is one of the option's choices, or the empty text that stands for its default. */
    static boolean isChoice(Object value, Option option) {
        try {
            return choice(value).isEmpty() || option.choices().contains(choice(value));
        } catch (IllegalArgumentException notText) {
            return false;
        }
    }

    private static String choice(Object value) {
        return value instanceof Boolean on ? (on ? "on" : "off") : lower(text(value));
    }

    private static int number(Object value, int least, int most) {
        Object meant = value instanceof String quoted ? PlainToml.value(quoted.strip()) : value;
        if (meant instanceof Number number
                && number.doubleValue() == number.intValue()
                && number.intValue() >= least
                && number.intValue() <= most) {
            return number.intValue();
        }
        throw new IllegalArgumentException("must be a whole number from " + least + " to " + most + ", not " + value);
    }

    /** Reads a list, of which a single item may stand alone. */
    private static List<String> texts(Object value) {
        List<String> texts = new ArrayList<>();
        for (Object item : value instanceof List<?> list ? list : List.of(value)) {
            String text = text(item);
            if (!text.isEmpty()) {
                texts.add(text);
            }
        }
        return texts;
    }

    private static String text(Object value) {
        if (value instanceof String || value instanceof Integer) {
            return value.toString().strip();
        }
        throw new IllegalArgumentException("must be \"text in quotes\", not " + value);
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
