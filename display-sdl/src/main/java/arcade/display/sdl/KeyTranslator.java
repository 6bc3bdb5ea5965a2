package arcade.display.sdl;

import static org.lwjgl.sdl.SDLClipboard.SDL_GetClipboardText;
import static org.lwjgl.sdl.SDLKeycode.SDLK_INSERT;
import static org.lwjgl.sdl.SDLKeycode.SDLK_V;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_ALT;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_CTRL;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_GUI;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_SHIFT;

import arcade.api.Action;
import arcade.api.Event;
import arcade.api.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLScancode;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_TextInputEvent;
import org.lwjgl.system.Platform;

/** Translates SDL's key events, naming each key by its position. */
final class KeyTranslator {
    private static final int LONGEST_TEXT = 4096;

    private KeyTranslator() {}

    /** Adds nothing for a key that the API has no name for. */
    static void report(SDL_KeyboardEvent event, List<Event> events) {
        Key key = key(event.scancode());
        if (key != null) {
            Action down = event.repeat() ? Action.REPEAT : Action.PRESS;
            int held = event.mod();
            events.add(Event.key(key, event.down() ? down : Action.RELEASE)
                    .withModifiers(
                            (held & SDL_KMOD_SHIFT) != 0, (held & SDL_KMOD_CTRL) != 0, (held & SDL_KMOD_ALT) != 0));
        }
    }

    static void report(SDL_TextInputEvent event, List<Event> events) {
        type(event.textString(), events);
    }

    /** Types the clipboard if the key is Ctrl-V (Command-V on macOS) or Shift-Insert. V goes by the layout. */
    static void paste(SDL_KeyboardEvent event, List<Event> events) {
        int held = event.mod();
        boolean pastes = event.key() == SDLK_V
                ? (held & (Platform.get() == Platform.MACOSX ? SDL_KMOD_GUI : SDL_KMOD_CTRL)) != 0
                        && (held & SDL_KMOD_ALT) == 0
                : event.key() == SDLK_INSERT && (held & SDL_KMOD_SHIFT) != 0;
        if (pastes && event.down()) {
            type(SDL_GetClipboardText(), events);
        }
    }

    /** Reports the printable part of some text, as far as an event holds it. */
    private static void type(@Nullable String text, List<Event> events) {
        StringBuilder printable = new StringBuilder();
        for (int i = 0; text != null && i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            if (printable.length() + Character.charCount(c) > LONGEST_TEXT) {
                break;
            }
            if (!Character.isISOControl(c)) {
                printable.appendCodePoint(c);
            }
        }
        if (!printable.isEmpty()) {
            events.add(Event.text(printable.toString()));
        }
    }

    static @Nullable Key key(int scancode) {
        if (scancode >= SDLScancode.SDL_SCANCODE_A && scancode <= SDLScancode.SDL_SCANCODE_Z) {
            return Key.valueOf(Character.toString('A' + scancode - SDLScancode.SDL_SCANCODE_A));
        }
        if (scancode >= SDLScancode.SDL_SCANCODE_1 && scancode <= SDLScancode.SDL_SCANCODE_9) {
            return Key.valueOf("DIGIT_" + (1 + scancode - SDLScancode.SDL_SCANCODE_1));
        }
        if (scancode >= SDLScancode.SDL_SCANCODE_KP_1 && scancode <= SDLScancode.SDL_SCANCODE_KP_9) {
            return Key.valueOf("KEYPAD_" + (1 + scancode - SDLScancode.SDL_SCANCODE_KP_1));
        }
        if (scancode >= SDLScancode.SDL_SCANCODE_F1 && scancode <= SDLScancode.SDL_SCANCODE_F12) {
            return Key.valueOf("F" + (1 + scancode - SDLScancode.SDL_SCANCODE_F1));
        }
        return switch (scancode) {
            case SDLScancode.SDL_SCANCODE_UP -> Key.UP;
            case SDLScancode.SDL_SCANCODE_DOWN -> Key.DOWN;
            case SDLScancode.SDL_SCANCODE_LEFT -> Key.LEFT;
            case SDLScancode.SDL_SCANCODE_RIGHT -> Key.RIGHT;
            case SDLScancode.SDL_SCANCODE_SPACE -> Key.SPACE;
            case SDLScancode.SDL_SCANCODE_RETURN -> Key.ENTER;
            case SDLScancode.SDL_SCANCODE_ESCAPE -> Key.ESCAPE;
            case SDLScancode.SDL_SCANCODE_TAB -> Key.TAB;
            case SDLScancode.SDL_SCANCODE_BACKSPACE -> Key.BACKSPACE;
            case SDLScancode.SDL_SCANCODE_INSERT -> Key.INSERT;
            case SDLScancode.SDL_SCANCODE_DELETE -> Key.DELETE;
            case SDLScancode.SDL_SCANCODE_HOME -> Key.HOME;
            case SDLScancode.SDL_SCANCODE_END -> Key.END;
            case SDLScancode.SDL_SCANCODE_PAGEUP -> Key.PAGE_UP;
            case SDLScancode.SDL_SCANCODE_PAGEDOWN -> Key.PAGE_DOWN;
            case SDLScancode.SDL_SCANCODE_MINUS -> Key.MINUS;
            case SDLScancode.SDL_SCANCODE_EQUALS -> Key.EQUALS;
            case SDLScancode.SDL_SCANCODE_LEFTBRACKET -> Key.LEFT_BRACKET;
            case SDLScancode.SDL_SCANCODE_RIGHTBRACKET -> Key.RIGHT_BRACKET;
            case SDLScancode.SDL_SCANCODE_BACKSLASH -> Key.BACKSLASH;
            case SDLScancode.SDL_SCANCODE_SEMICOLON -> Key.SEMICOLON;
            case SDLScancode.SDL_SCANCODE_APOSTROPHE -> Key.APOSTROPHE;
            case SDLScancode.SDL_SCANCODE_GRAVE -> Key.GRAVE;
            case SDLScancode.SDL_SCANCODE_COMMA -> Key.COMMA;
            case SDLScancode.SDL_SCANCODE_PERIOD -> Key.PERIOD;
            case SDLScancode.SDL_SCANCODE_SLASH -> Key.SLASH;
            case SDLScancode.SDL_SCANCODE_LSHIFT -> Key.LEFT_SHIFT;
            case SDLScancode.SDL_SCANCODE_RSHIFT -> Key.RIGHT_SHIFT;
            case SDLScancode.SDL_SCANCODE_LCTRL -> Key.LEFT_CONTROL;
            case SDLScancode.SDL_SCANCODE_RCTRL -> Key.RIGHT_CONTROL;
            case SDLScancode.SDL_SCANCODE_LALT -> Key.LEFT_ALT;
            case SDLScancode.SDL_SCANCODE_RALT -> Key.RIGHT_ALT;
            case SDLScancode.SDL_SCANCODE_0 -> Key.DIGIT_0;
            case SDLScancode.SDL_SCANCODE_KP_0 -> Key.KEYPAD_0;
            case SDLScancode.SDL_SCANCODE_KP_ENTER -> Key.KEYPAD_ENTER;
            case SDLScancode.SDL_SCANCODE_KP_PLUS -> Key.KEYPAD_PLUS;
            case SDLScancode.SDL_SCANCODE_KP_MINUS -> Key.KEYPAD_MINUS;
            case SDLScancode.SDL_SCANCODE_KP_MULTIPLY -> Key.KEYPAD_TIMES;
            case SDLScancode.SDL_SCANCODE_KP_DIVIDE -> Key.KEYPAD_DIVIDE;
            case SDLScancode.SDL_SCANCODE_KP_PERIOD -> Key.KEYPAD_PERIOD;
            default -> null;
        };
    }
}
