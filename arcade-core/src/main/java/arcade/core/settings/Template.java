package arcade.core.settings;

import java.util.List;
import java.util.Map;

/** The text of a new settings file. Its defaults are comments, so a later version's defaults still apply. */
final class Template {
    private static final String OPENING = """
            # Arcade's settings. The lines that start with # show the defaults: remove the # to change one.
            # The cabinet reads this file when it starts, and keeps your comments when it saves.
            """;

    private static final Map<String, String> NOTES = Map.ofEntries(
            Map.entry("player", "The name under which scores are kept: up to 12 characters."),
            Map.entry(
                    "display",
                    "The display to start with, by an id that \"arcade list\" shows. Empty: the first that starts."),
            Map.entry("volume", "From 0 to 100."),
            Map.entry("game_heap_mb", "The most memory that a game may use, in megabytes."),
            Map.entry("hidden_games", "The ids of games to leave out of the menu."),
            Map.entry(
                    "keys.player1",
                    "Keys are named for their place on a US keyboard: Z, 7, Space, Left, LeftShift, Keypad0."),
            Map.entry(
                    "keys.player2",
                    "In a game for one these are player 1's too. [keys.player3] and [keys.player4] work alike."),
            Map.entry("pad", "For every pad. Back and Guide always open the pause menu."),
            Map.entry("hotkeys", "These may start with Ctrl-, Alt- or Shift-. Esc always opens the pause menu."),
            Map.entry(
                    Setting.ACCESSIBILITY,
                    "The speed is from 50 to 100. The colour filters are protan, deutan and tritan."),
            Map.entry(
                    Setting.CABINET,
                    "The menu's title; the idle seconds before attract mode (0: never), and before a kiosk ends a run."),
            Map.entry(
                    Setting.SERVER,
                    "The limits on people at other machines. With runs = 0 there are 15 for each core."),
            Map.entry(Setting.LIBRARY, "The ids of your favourite games."),
            Map.entry(Setting.BUTTONS, "With \"toggle\", one press holds a button in a game and the next lets it go."));

    private static final String CLOSING = """

            # Each display's options go in a section of its own, [displays.ID], as the settings screen names them.
            """;

    private Template() {}

    static String text(boolean personal) {
        StringBuilder text = new StringBuilder(OPENING);
        String section = "";
        for (Map.Entry<List<String>, Object> setting :
                SettingsSchema.values(Settings.defaults()).entrySet()) {
            List<String> path = setting.getKey();
            String key = path.get(path.size() - 1);
            String table = String.join(".", path.subList(0, path.size() - 1));
            String note = NOTES.get(table.isEmpty() ? key : table);
            if (note == null || (personal && (table.isEmpty() ? !key.equals("player") : !Setting.isPersonal(table)))) {
                continue;
            }
            if (table.isEmpty()) {
                text.append("\n# " + note + "\n");
            } else if (!table.equals(section)) {
                section = table;
                text.append("\n# " + note + "\n[" + table + "]\n");
            }
            text.append("# " + key + " = " + TomlText.write(setting.getValue()) + "\n");
        }
        return text.append(personal ? "" : CLOSING).toString();
    }
}
