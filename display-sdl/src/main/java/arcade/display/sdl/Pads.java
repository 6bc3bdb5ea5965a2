package arcade.display.sdl;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_AXIS_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_JOYSTICK_ADDED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_JOYSTICK_AXIS_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_JOYSTICK_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_JOYSTICK_BUTTON_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_JOYSTICK_HAT_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_JOYSTICK_REMOVED;
import static org.lwjgl.sdl.SDLGamepad.SDL_CloseGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadJoystick;
import static org.lwjgl.sdl.SDLGamepad.SDL_IsGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_OpenGamepad;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLJoystick.SDL_CloseJoystick;
import static org.lwjgl.sdl.SDLJoystick.SDL_GetJoystickName;
import static org.lwjgl.sdl.SDLJoystick.SDL_GetJoystickProduct;
import static org.lwjgl.sdl.SDLJoystick.SDL_GetJoystickSerial;
import static org.lwjgl.sdl.SDLJoystick.SDL_GetJoystickVendor;
import static org.lwjgl.sdl.SDLJoystick.SDL_GetNumJoystickButtons;
import static org.lwjgl.sdl.SDLJoystick.SDL_OpenJoystick;
import static org.lwjgl.system.MemoryUtil.NULL;

import arcade.api.Event;
import arcade.api.PadButton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDL_GamepadAxisEvent;
import org.lwjgl.sdl.SDL_GamepadButtonEvent;
import org.lwjgl.sdl.SDL_JoyAxisEvent;
import org.lwjgl.sdl.SDL_JoyButtonEvent;
import org.lwjgl.sdl.SDL_JoyDeviceEvent;
import org.lwjgl.sdl.SDL_JoyHatEvent;
import org.slf4j.LoggerFactory;

/** Opens gamepads and plain joysticks as they come, and translates their events. {@code SDL_Quit} closes them. */
final class Pads {
    /** The order in which most arcade encoders and unbranded pads number their buttons. */
    private static final List<PadButton> PLAIN_BUTTONS = List.of(
            PadButton.SOUTH,
            PadButton.EAST,
            PadButton.WEST,
            PadButton.NORTH,
            PadButton.LEFT_SHOULDER,
            PadButton.RIGHT_SHOULDER,
            PadButton.LEFT_TRIGGER,
            PadButton.RIGHT_TRIGGER,
            PadButton.BACK,
            PadButton.START,
            PadButton.LEFT_STICK,
            PadButton.RIGHT_STICK,
            PadButton.GUIDE);

    private final Map<Integer, Device> devices = new HashMap<>();

    /** @param gamepad SDL's handle if it knows the layout, or {@code NULL} for a plain joystick */
    private record Device(long joystick, long gamepad, String identity, Pad pad) {}

    /** Makes SDL announce the pads that are there, and watch for others. Without that, the keyboard still works. */
    static void start() {
        if (!SDL_InitSubSystem(SDL_INIT_GAMEPAD)) {
            LoggerFactory.getLogger(Pads.class).warn("Pads are unavailable: {}", SDL_GetError());
        }
    }

    /** Ignores events that are not about pads. */
    void handle(int type, long event, List<Event> events) {
        if (type < SDL_EVENT_JOYSTICK_AXIS_MOTION || type > SDL_EVENT_GAMEPAD_BUTTON_UP) {
            return;
        }
        // Every joystick and gamepad event starts like this one.
        int id = SDL_JoyDeviceEvent.nwhich(event);
        Device device = devices.get(id);
        if (device == null) {
            if (type == SDL_EVENT_JOYSTICK_ADDED) {
                connect(id, events);
            }
        } else if (type == SDL_EVENT_JOYSTICK_REMOVED) {
            disconnect(id, device, events);
        } else if (device.gamepad() != NULL) {
            fromGamepad(device.pad(), type, event, events);
        } else {
            fromJoystick(device, type, event, events);
        }
    }

    private void connect(int id, List<Event> events) {
        long gamepad = SDL_IsGamepad(id) ? SDL_OpenGamepad(id) : NULL;
        long joystick = gamepad != NULL ? SDL_GetGamepadJoystick(gamepad) : SDL_OpenJoystick(id);
        if (joystick != NULL) {
            String identity = identify(joystick);
            devices.put(id, new Device(joystick, gamepad, identity, new Pad(id)));
            events.add(Event.padConnected(id, identity));
        }
    }

    /** Identical pads without serial numbers take the lowest free number, so one that is plugged in again gets its old one. */
    private String identify(long joystick) {
        String model = String.format(
                "%s %04x:%04x %s",
                SDL_GetJoystickName(joystick),
                SDL_GetJoystickVendor(joystick),
                SDL_GetJoystickProduct(joystick),
                Objects.requireNonNullElse(SDL_GetJoystickSerial(joystick), ""));
        List<String> taken = devices.values().stream().map(Device::identity).toList();
        for (int number = 1; ; number++) {
            String identity = model + "#" + number;
            if (!taken.contains(identity)) {
                return identity;
            }
        }
    }

    private void disconnect(int id, Device device, List<Event> events) {
        devices.remove(id);
        device.pad().releaseAll(events);
        events.add(Event.padDisconnected(id));
        if (device.gamepad() != NULL) {
            SDL_CloseGamepad(device.gamepad());
        } else {
            SDL_CloseJoystick(device.joystick());
        }
    }

    private static void fromGamepad(Pad pad, int type, long event, List<Event> events) {
        if (type == SDL_EVENT_GAMEPAD_AXIS_MOTION) {
            int axis = SDL_GamepadAxisEvent.naxis(event);
            int value = SDL_GamepadAxisEvent.nvalue(event);
            switch (axis) {
                case SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER -> pad.trigger(PadButton.LEFT_TRIGGER, value, events);
                case SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER -> pad.trigger(PadButton.RIGHT_TRIGGER, value, events);
                default -> steer(pad, axis, value, events);
            }
        } else if (type == SDL_EVENT_GAMEPAD_BUTTON_DOWN || type == SDL_EVENT_GAMEPAD_BUTTON_UP) {
            PadButton button = gamepadButton(SDL_GamepadButtonEvent.nbutton(event));
            if (button != null) {
                pad.button(button, type == SDL_EVENT_GAMEPAD_BUTTON_DOWN, events);
            }
        }
    }

    private static void fromJoystick(Device device, int type, long event, List<Event> events) {
        Pad pad = device.pad();
        if (type == SDL_EVENT_JOYSTICK_AXIS_MOTION) {
            steer(pad, SDL_JoyAxisEvent.naxis(event), SDL_JoyAxisEvent.nvalue(event), events);
        } else if (type == SDL_EVENT_JOYSTICK_HAT_MOTION && SDL_JoyHatEvent.nhat(event) == 0) {
            pad.hat(SDL_JoyHatEvent.nvalue(event), events);
        } else if (type == SDL_EVENT_JOYSTICK_BUTTON_DOWN || type == SDL_EVENT_JOYSTICK_BUTTON_UP) {
            int index = Byte.toUnsignedInt(SDL_JoyButtonEvent.nbutton(event));
            PadButton button = plainButton(index, SDL_GetNumJoystickButtons(device.joystick()));
            if (button != null) {
                pad.button(button, type == SDL_EVENT_JOYSTICK_BUTTON_DOWN, events);
            }
        }
    }

    /** The first two axes are a gamepad's left stick, and a joystick's only one. */
    private static void steer(Pad pad, int axis, int value, List<Event> events) {
        if (axis == 0) {
            pad.stick(PadButton.LEFT, PadButton.RIGHT, value, events);
        } else if (axis == 1) {
            pad.stick(PadButton.UP, PadButton.DOWN, value, events);
        }
    }

    private static @Nullable PadButton plainButton(int index, int count) {
        // A stick with too few buttons to reach Back and Start has them as its last two.
        if (count >= 4 && count <= PLAIN_BUTTONS.indexOf(PadButton.START) && index >= count - 2) {
            return index == count - 1 ? PadButton.START : PadButton.BACK;
        }
        return index < PLAIN_BUTTONS.size() ? PLAIN_BUTTONS.get(index) : null;
    }

    private static @Nullable PadButton gamepadButton(int button) {
        return switch (button) {
            case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP -> PadButton.UP;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN -> PadButton.DOWN;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT -> PadButton.LEFT;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT -> PadButton.RIGHT;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH -> PadButton.SOUTH;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_EAST -> PadButton.EAST;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_WEST -> PadButton.WEST;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH -> PadButton.NORTH;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER -> PadButton.LEFT_SHOULDER;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER -> PadButton.RIGHT_SHOULDER;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK -> PadButton.LEFT_STICK;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK -> PadButton.RIGHT_STICK;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_START -> PadButton.START;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_BACK -> PadButton.BACK;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_GUIDE -> PadButton.GUIDE;
            default -> null;
        };
    }
}
