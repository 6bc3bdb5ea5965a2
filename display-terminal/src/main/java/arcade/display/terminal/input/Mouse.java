package arcade.display.terminal.input;

import arcade.api.Event;
import arcade.api.MouseButton;
import java.util.List;

/** Reads SGR mouse reports. */
final class Mouse {
    private static final int MOTION = 32;
    private static final int WHEEL = 64;
    private static final int EXTRA_BUTTONS = 128;
    private static final List<MouseButton> BUTTONS = List.of(MouseButton.LEFT, MouseButton.MIDDLE, MouseButton.RIGHT);

    private Mouse() {}

    static void report(String sequence, List<TerminalInput> decoded) {
        boolean down = sequence.endsWith("M");
        int code = Parameters.get(sequence, 0, 0, 0);
        int x = Parameters.get(sequence, 1, 0, 1) - 1;
        int y = Parameters.get(sequence, 2, 0, 1) - 1;
        int button = code & 3;
        if (code >= EXTRA_BUTTONS || !(down || sequence.endsWith("m"))) {
            return;
        }
        if ((code & MOTION) != 0) {
            decoded.add(new TerminalInput.Played(Event.mouseMove(x, y)));
        } else if ((code & WHEEL) != 0) {
            if (down && button < 2) {
                decoded.add(new TerminalInput.Played(Event.mouseWheel(button == 0 ? 1 : -1, x, y)));
            }
        } else if (button < BUTTONS.size()) {
            decoded.add(new TerminalInput.Played(Event.mouseButton(BUTTONS.get(button), down, x, y)));
        }
    }
}
