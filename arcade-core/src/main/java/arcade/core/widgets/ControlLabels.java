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
import java.util.stream.Stream;

/** Says which keys, or pad buttons, do what in a game. */
public final class ControlLabels {
    private ControlLabels() {}

    /** Buttons with the same meaning share an entry. */
    public static List<MenuScreen.Control> of(Header game, Bindings bindings, int player, boolean pad) {
        Map<String, String> keysByMeaning = new LinkedHashMap<>();
        for (Map.Entry<Button, String> control : game.controls().entrySet()) {
            String key = pad ? bindings.padLabel(control.getKey()) : bindings.label(player, control.getKey());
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

    /** Returns the keys for a terminal without releases, with the one that lets go of a direction that latches. */
    public static List<MenuScreen.Control> withStop(Header game, Bindings bindings, int player) {
        List<MenuScreen.Control> controls = new ArrayList<>(of(game, bindings, player, false));
        if (!game.latchedDirections().isEmpty()) {
            controls.add(new MenuScreen.Control(
                    "Stop",
                    Stream.of(Button.DOWN, Button.LEFT, Button.UP, Button.RIGHT)
                            .filter(free -> !game.latchedDirections().contains(free))
                            .findFirst()
                            .map(free -> bindings.label(player, free))
                            .orElse("Again")));
        }
        return controls;
    }
}
