package arcade.games.summit;

import arcade.api.Button;
import arcade.kit.TextFile;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A way through a level, as keystrokes in a terminal that reports no releases: at most one in each quarter of a second.
 * {@code <} and {@code >} latch a direction, {@code v} taps Drop and so stops, {@code ^} taps Jump, and a dot does nothing.
 */
record Route(String strokes) {
    static final String FILE = "routes.txt";
    static final int SLOT = 15;

    /** The steps for which a terminal holds a tap. */
    private static final int TAP = 7;

    /** Returns the recorded routes, by level. */
    static List<Route> recorded() {
        return TextFile.read(Route.class, FILE)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(Route::new)
                .toList();
    }

    /** Returns the direction that is latched after a stroke. */
    static int latch(int before, char stroke) {
        return switch (stroke) {
            case '<' -> -1;
            case '>' -> 1;
            case 'v' -> 0;
            default -> before;
        };
    }

    /** Returns what the rules get in a step of a stroke's slot. */
    static Input input(int direction, char stroke, int step) {
        return new Input(direction, stroke == '^' && step == 0, stroke == 'v' && step < TAP);
    }

    /** Returns the buttons that are held in a step of the level. */
    Set<Button> buttons(int step) {
        Set<Button> held = EnumSet.noneOf(Button.class);
        int slot = step / SLOT;
        if (slot >= strokes.length()) {
            return held;
        }
        int direction = 0;
        for (int i = 0; i <= slot; i++) {
            direction = latch(direction, strokes.charAt(i));
        }
        if (direction != 0) {
            held.add(direction < 0 ? Button.LEFT : Button.RIGHT);
        }
        char stroke = strokes.charAt(slot);
        if (step % SLOT < TAP && (stroke == '^' || stroke == 'v')) {
            held.add(stroke == '^' ? Button.A : Button.DOWN);
        }
        return held;
    }
}
