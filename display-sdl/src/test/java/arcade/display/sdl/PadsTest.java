package arcade.display.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_BACK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_IsGamepad;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_JOYSTICK;
import static org.lwjgl.sdl.SDLInit.SDL_Init;
import static org.lwjgl.sdl.SDLJoystick.SDL_AttachVirtualJoystick;
import static org.lwjgl.sdl.SDLJoystick.SDL_DetachVirtualJoystick;
import static org.lwjgl.sdl.SDLJoystick.SDL_GetJoystickFromID;
import static org.lwjgl.sdl.SDLJoystick.SDL_HAT_CENTERED;
import static org.lwjgl.sdl.SDLJoystick.SDL_HAT_DOWN;
import static org.lwjgl.sdl.SDLJoystick.SDL_HAT_LEFTUP;
import static org.lwjgl.sdl.SDLJoystick.SDL_JOYSTICK_TYPE_ARCADE_STICK;
import static org.lwjgl.sdl.SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD;
import static org.lwjgl.sdl.SDLJoystick.SDL_SetJoystickVirtualAxis;
import static org.lwjgl.sdl.SDLJoystick.SDL_SetJoystickVirtualButton;
import static org.lwjgl.sdl.SDLJoystick.SDL_SetJoystickVirtualHat;
import static org.lwjgl.system.MemoryStack.stackPush;

import arcade.api.Event;
import arcade.api.PadButton;
import arcade.api.PadEvent;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.MemoryStack;

/** Plugs SDL's virtual devices into the real display. */
class PadsTest {
    private final Rig rig = Rig.offscreen();

    @BeforeEach
    void open() {
        rig.open();
        rig.events.clear();
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void aGamepadsButtonsAreNamedByPosition() {
        int pad = gamepad();
        int[] buttons = {SDL_GAMEPAD_BUTTON_SOUTH, SDL_GAMEPAD_BUTTON_NORTH, SDL_GAMEPAD_BUTTON_BACK};
        for (int button : buttons) {
            press(pad, button, true);
            press(pad, button, false);
        }
        assertThat(reported()).isEqualTo("+SOUTH -SOUTH +NORTH -NORTH +BACK -BACK");
    }

    @Test
    void aStickHasADeadZoneAndDoesNotChatterAtItsEdge() {
        int pad = gamepad();
        push(pad, SDL_GAMEPAD_AXIS_LEFTX, 0.1, 0.45, -0.45);
        assertThat(reported()).isEmpty();
        push(pad, SDL_GAMEPAD_AXIS_LEFTX, 0.55, 0.45, 0.55, 0.4);
        assertThat(reported()).isEqualTo("+RIGHT");
        push(pad, SDL_GAMEPAD_AXIS_LEFTX, -1, 1, 0.3);
        assertThat(reported()).isEqualTo("-RIGHT +LEFT -LEFT +RIGHT -RIGHT");
    }

    @Test
    void aDirectionIsHeldUntilBothTheStickAndTheDpadLetGo() {
        int pad = gamepad();
        push(pad, SDL_GAMEPAD_AXIS_LEFTY, -1);
        press(pad, SDL_GAMEPAD_BUTTON_DPAD_UP, true);
        push(pad, SDL_GAMEPAD_AXIS_LEFTY, 0);
        assertThat(reported()).isEqualTo("+UP");
        press(pad, SDL_GAMEPAD_BUTTON_DPAD_UP, false);
        assertThat(reported()).isEqualTo("-UP");
    }

    @Test
    void triggersAreButtonsAndTheRightStickIsIgnored() {
        int pad = gamepad();
        push(pad, SDL_GAMEPAD_AXIS_RIGHTX, 1, 0);
        push(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1, -1);
        assertThat(reported()).isEqualTo("+RIGHT_TRIGGER -RIGHT_TRIGGER");
    }

    @Test
    void aPlainJoystickSteersWithItsHatAndItsAxes() {
        int stick = plug(SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, 12, 1);
        assertThat(SDL_IsGamepad(stick)).isFalse();
        for (int position : new int[] {SDL_HAT_LEFTUP, SDL_HAT_DOWN, SDL_HAT_CENTERED}) {
            SDL_SetJoystickVirtualHat(SDL_GetJoystickFromID(stick), 0, (byte) position);
            rig.step();
        }
        push(stick, 0, 1, 0);
        assertThat(reported()).isEqualTo("+UP +LEFT -UP +DOWN -LEFT -DOWN +RIGHT -RIGHT");
    }

    @ParameterizedTest
    @CsvSource({"12, 0, +SOUTH", "12, 9, +START", "8, 7, +START", "8, 6, +BACK", "2, 1, +EAST", "200, 150, ''"})
    void aPlainJoysticksButtonsGoByNumber(int buttons, int index, String expected) {
        press(plug(SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, buttons, 0), index, true);
        assertThat(reported()).isEqualTo(expected);
    }

    @Test
    void anUnpluggedPadLetsGoAndReturnsAsItselfNotAsItsTwin() {
        int a = gamepad();
        gamepad();
        List<String> identities = identities();
        assertThat(identities).hasSize(2).doesNotHaveDuplicates();
        press(a, SDL_GAMEPAD_BUTTON_SOUTH, true);
        SDL_DetachVirtualJoystick(a);
        rig.step();
        assertThat(rig.take(PadEvent.class))
                .endsWith(Event.padButton(a, PadButton.SOUTH, false), Event.padDisconnected(a));
        gamepad();
        assertThat(identities()).containsExactly(identities.get(0));
    }

    @Test
    void aPadThatWasThereFirstIsReportedAsConnected() {
        rig.closeDisplay();
        SDL_Init(SDL_INIT_JOYSTICK);
        attach(SDL_JOYSTICK_TYPE_GAMEPAD, 6, 15, 0);
        rig.openOverRunningSdl();
        assertThat(identities()).hasSize(1);
    }

    private int gamepad() {
        return plug(SDL_JOYSTICK_TYPE_GAMEPAD, 6, 15, 0);
    }

    private int plug(int type, int axes, int buttons, int hats) {
        int id = attach(type, axes, buttons, hats);
        rig.step();
        rig.step();
        return id;
    }

    private static int attach(int type, int axes, int buttons, int hats) {
        try (MemoryStack stack = stackPush()) {
            return SDL_AttachVirtualJoystick(SDL_VirtualJoystickDesc.calloc(stack)
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .name(stack.UTF8("Virtual"))
                    .type((short) type)
                    .naxes((short) axes)
                    .nbuttons((short) buttons)
                    .nhats((short) hats));
        }
    }

    private void press(int pad, int button, boolean down) {
        SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(pad), button, down);
        rig.step();
    }

    private void push(int pad, int axis, double... positions) {
        for (double position : positions) {
            SDL_SetJoystickVirtualAxis(SDL_GetJoystickFromID(pad), axis, (short) (position * Short.MAX_VALUE));
            rig.step();
        }
    }

    private List<String> identities() {
        return rig.take(PadEvent.class).stream()
                .filter(event -> event.kind() == PadEvent.Kind.CONNECT
                        && event.identity().startsWith("Virtual"))
                .map(PadEvent::identity)
                .toList();
    }

    /** Returns the presses and releases since the last call, as in "+UP -UP". */
    private String reported() {
        return String.join(
                " ",
                rig.take(PadEvent.class).stream()
                        .filter(event -> event.button().isPresent())
                        .map(event -> (event.kind() == PadEvent.Kind.PRESS ? "+" : "-")
                                + event.button().get())
                        .toList());
    }
}
