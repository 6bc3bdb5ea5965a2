package arcade.core.widgets;

import arcade.api.Button;
import arcade.api.Header;
import arcade.api.PadButton;
import arcade.core.input.Bindings;
import arcade.runtime.stream.TouchButton;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses the buttons that a touch screen shows. They act as a pad. */
public final class TouchButtons {
    private static final Set<Button> UNDECLARED =
            EnumSet.of(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.A, Button.B, Button.START);

    private TouchButtons() {}

    public static List<TouchButton> forMenus(Bindings bindings) {
        Map<Button, String> labels = new EnumMap<>(Button.class);
        for (Button direction : EnumSet.range(Button.UP, Button.RIGHT)) {
            labels.put(direction, "");
        }
        labels.put(Button.A, menuLabel(Button.A));
        labels.put(Button.B, menuLabel(Button.B));
        return of(labels, bindings);
    }

    /** Names a button in a menu. What any other than A and B would do is done by tapping the picture. */
    static String menuLabel(Button button) {
        return button == Button.A ? "OK" : button == Button.B ? "Back" : "Tap";
    }

    /** Returns the buttons that a game's header names, or the usual ones if it names none. */
    public static List<TouchButton> forGame(Header game, Bindings bindings) {
        Map<Button, String> labels = new EnumMap<>(Button.class);
        labels.putAll(game.controls());
        if (labels.isEmpty()) {
            UNDECLARED.forEach(button -> labels.put(button, button.name()));
        }
        return of(labels, bindings);
    }

    private static List<TouchButton> of(Map<Button, String> labels, Bindings bindings) {
        List<TouchButton> buttons = new ArrayList<>();
        for (Map.Entry<Button, String> control : labels.entrySet()) {
            List<PadButton> bound = bindings.padButtons(control.getKey());
            if (!bound.isEmpty()) {
                buttons.add(new TouchButton(control.getKey(), bound.get(0), control.getValue()));
            }
        }
        return buttons;
    }
}
