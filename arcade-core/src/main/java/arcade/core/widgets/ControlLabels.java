package arcade.core.widgets;

import arcade.api.Button;
import arcade.api.Header;
import arcade.core.input.Bindings;
import arcade.core.screens.MenuScreen;
import arcade.core.screens.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Says which keys, or pad buttons, do what in a game. */
public final class ControlLabels {
    private static final List<Button> DIRECTIONS = List.of(Button.DOWN, Button.LEFT, Button.UP, Button.RIGHT);

    private ControlLabels() {}

    /**
     * Lists a player's controls. A touch screen's are only the directions, as its other buttons say what they do.
     *
     * @param latching whether keys come with no releases, so that the list has the one that lets go of a direction
     */
    public static List<MenuScreen.Control> of(Header game, Prompts prompts, int player, boolean latching) {
        Prompts own = prompts.forPlayer(player);
        List<MenuScreen.Control> controls = byMeaning(game, own, player);
        if (latching && own.keyboard() && !game.latchedDirections().isEmpty()) {
            controls.add(new MenuScreen.Control("Stop", stopKey(game, own.bindings(), player)));
        }
        return controls;
    }

    /** Buttons with the same meaning share an entry. */
    private static List<MenuScreen.Control> byMeaning(Header game, Prompts prompts, int player) {
        Bindings bindings = prompts.bindings();
        Map<String, String> keysByMeaning = new LinkedHashMap<>();
        for (Map.Entry<Button, String> control : game.controls().entrySet()) {
            Button button = control.getKey();
            if (prompts.touch() && !DIRECTIONS.contains(button)) {
                continue;
            }
            String key = prompts.keyboard() ? bindings.label(player, button) : bindings.padLabel(button);
            String before = keysByMeaning.getOrDefault(control.getValue(), "");
            boolean arrow = key.length() == 1 && !Character.isLetterOrDigit(key.charAt(0));
            keysByMeaning.put(control.getValue(), before.isEmpty() || arrow ? before + key : before + " " + key);
        }
        List<MenuScreen.Control> controls = new ArrayList<>();
        for (Map.Entry<String, String> entry : keysByMeaning.entrySet()) {
            controls.add(new MenuScreen.Control(entry.getValue(), Words.fit(entry.getKey(), 40)));
        }
        return controls;
    }

    private static String stopKey(Header game, Bindings bindings, int player) {
        return DIRECTIONS.stream()
                .filter(free -> !game.latchedDirections().contains(free))
                .findFirst()
                .map(free -> bindings.label(player, free))
                .orElse("Again");
    }
}
