package arcade.display.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLClipboard.SDL_SetClipboardText;
import static org.lwjgl.sdl.SDLMouse.SDL_CursorVisible;

import arcade.api.Action;
import arcade.api.Area;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.MouseButton;
import arcade.api.TextEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Types and points on a real X server. Keys are given by X's key codes, which are positions. */
class EventPumpTest {
    private static final int Q = 24;
    private static final int TWO = 11;
    private static final int E = 26;
    private static final int LEFT_BRACKET = 34;

    private Desktop desktop;
    private Rig rig;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        desktop = new Desktop(folder, 24);
        rig = Rig.on(desktop);
    }

    @AfterEach
    void close() {
        if (desktop != null) {
            rig.close();
            desktop.close();
        }
    }

    private void open(String size) {
        rig.open(size);
        rig.stepUntil(Event.focus(true));
    }

    @Test
    void aHeldKeyIsPressedRepeatedAndReleased() {
        open("320x192");
        desktop.run("xdotool keydown Left");
        rig.stepUntil(Event.key(Key.LEFT, Action.REPEAT));
        desktop.run("xdotool keyup Left");
        rig.stepUntil(Event.key(Key.LEFT, Action.RELEASE));
        assertThat(rig.take(KeyEvent.class).stream().map(KeyEvent::action).filter(action -> action != Action.REPEAT))
                .containsExactly(Action.PRESS, Action.RELEASE);
    }

    @Test
    void keysCarryTheirModifiers() {
        open("320x192");
        desktop.run("xdotool key shift+F3 ctrl+c alt+Return");
        rig.stepUntil(Event.key(Key.ENTER, Action.PRESS).withModifiers(false, false, true));
        assertThat(rig.events)
                .contains(
                        Event.key(Key.F3, Action.PRESS).withModifiers(true, false, false),
                        Event.key(Key.C, Action.PRESS).withModifiers(false, true, false));
    }

    @Test
    void onAzertyKeysGoByPositionAndTextByLayout() {
        Desktop.require("setxkbmap");
        // The first key switches the server to xdotool's keyboard, which is the one whose layout must change.
        desktop.run("xdotool key shift");
        desktop.run("setxkbmap fr");
        rig.textEntry = true;
        open("320x192");
        desktop.run("xdotool key " + Q + " " + TWO + " " + LEFT_BRACKET + " " + E);
        rig.stepUntil(Event.text("ê"));
        assertThat(rig.events).containsSubsequence(Event.key(Key.Q, Action.PRESS), Event.text("a"));
        assertThat(rig.take(TextEvent.class)).extracting(TextEvent::text).containsExactly("a", "é", "ê");
    }

    @ParameterizedTest
    @CsvSource({"ctrl+v, true", "shift+Insert, true", "ctrl+v, false"})
    void theClipboardIsTypedOnlyWhileTextIsEntered(String keys, boolean textEntry) {
        rig.textEntry = textEntry;
        open("320x192");
        SDL_SetClipboardText("Zoë\r\n");
        desktop.run("xdotool key " + keys + " End");
        rig.stepUntil(Event.key(Key.END, Action.PRESS));
        assertThat(rig.take(TextEvent.class)).isEqualTo(textEntry ? List.of(Event.text("Zoë")) : List.of());
    }

    @Test
    void losingTheFocusReleasesAHeldKey() throws IOException {
        desktop.manageWindows();
        open("320x192");
        desktop.run("xdotool keydown space");
        rig.stepUntil(Event.key(Key.SPACE, Action.PRESS));
        desktop.run("xdotool windowminimize " + Desktop.id(rig));
        rig.stepUntil(Event.focus(false));
        assertThat(rig.events).contains(Event.key(Key.SPACE, Action.RELEASE));
    }

    @ParameterizedTest
    @CsvSource({
        "none, 400x300, 26, 56, 10, 10",
        "none, 400x300, 399, 28, 159, -1",
        "right, 192x320, 191, 21, 10, 0",
        "upside-down, 320x192, 3, 1, 158, 95",
        "left, 192x320, 41, 1, 159, 20"
    })
    void theMouseIsReportedInGamePixels(String rotation, String size, int windowX, int windowY, int x, int y) {
        rig.context.choose("rotation", rotation);
        open(size);
        Area window = Desktop.bounds(rig);
        desktop.run("xdotool mousemove " + (window.x() + windowX) + " " + (window.y() + windowY) + " click 3 click 4");
        rig.stepUntil(Event.mouseWheel(1, x, y));
        assertThat(rig.events)
                .containsSubsequence(
                        Event.mouseMove(x, y),
                        Event.mouseButton(MouseButton.RIGHT, true, x, y),
                        Event.mouseButton(MouseButton.RIGHT, false, x, y));
    }

    @Test
    void anIdlePointerHidesUntilItMoves() {
        open("320x192");
        assertThat(SDL_CursorVisible()).isTrue();
        rig.stepUntil("the pointer to hide", () -> !SDL_CursorVisible());
        desktop.run("xdotool mousemove_relative 5 5");
        rig.stepUntil("the pointer to show", () -> SDL_CursorVisible());
    }
}
