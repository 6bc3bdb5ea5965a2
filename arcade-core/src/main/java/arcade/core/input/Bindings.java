package arcade.core.input;

import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.PadButton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What each key and pad button does. Immutable. A key has one job at most: giving it a new one takes it from the old.
 * Esc and a pad's Back and Guide always pause, and attempts to bind them to anything else are ignored.
 */
@SuppressWarnings("EnumOrdinal") // Rows of tables that never leave memory.
public final class Bindings {
    /** A button of one of the keyboard's key sets, which are counted from 1. */
    record Place(int seat, Button button) {}

    private static final List<Button> BUTTONS = List.of(Button.values());
    private static final List<Command> COMMANDS = List.of(Command.values());
    private static final int BUTTON_ROWS = Event.MAX_PLAYERS * BUTTONS.size();
    private static final Map<Key, Key> KEYPAD_ARROWS =
            Map.of(Key.KEYPAD_8, Key.UP, Key.KEYPAD_2, Key.DOWN, Key.KEYPAD_4, Key.LEFT, Key.KEYPAD_6, Key.RIGHT);
    private static final Bindings DEFAULTS = makeDefaults();

    /** A row for each button of each player, then one for each command. */
    private final List<List<Hotkey>> keyboard;

    /** A row for each button. */
    private final List<List<PadButton>> pad;

    private Bindings(List<List<Hotkey>> keyboard, List<List<PadButton>> pad) {
        this.keyboard = keyboard;
        this.pad = pad;
    }

    public static Bindings defaults() {
        return DEFAULTS;
    }

    private static Bindings makeDefaults() {
        // In the order of Button: UP DOWN LEFT RIGHT A B X Y L R START.
        Key[][] keys = {
            {Key.UP},
            {Key.DOWN},
            {Key.LEFT},
            {Key.RIGHT},
            {Key.SPACE, Key.Z, Key.PERIOD},
            {Key.X, Key.SLASH},
            {Key.C, Key.SEMICOLON},
            {Key.V, Key.APOSTROPHE},
            {Key.LEFT_BRACKET},
            {Key.RIGHT_BRACKET},
            {Key.ENTER, Key.KEYPAD_ENTER}
        };
        Key[] secondKeys = {Key.W, Key.S, Key.A, Key.D, Key.F, Key.G, Key.R, Key.T, Key.Q, Key.E, Key.H};
        List<List<Hotkey>> rows = new ArrayList<>(Collections.nCopies(BUTTON_ROWS + COMMANDS.size(), List.of()));
        for (Button button : BUTTONS) {
            rows.set(row(1, button), plain(List.of(keys[button.ordinal()])));
            rows.set(row(2, button), List.of(Hotkey.of(secondKeys[button.ordinal()])));
        }
        rows.set(row(Command.NEXT_DISPLAY), List.of(Hotkey.of(Key.F2)));
        rows.set(row(Command.PREVIOUS_DISPLAY), List.of(new Hotkey(Key.F2, true, false, false)));
        rows.set(row(Command.NEXT_GAME), List.of(Hotkey.of(Key.F3)));
        rows.set(row(Command.PREVIOUS_GAME), List.of(new Hotkey(Key.F3, true, false, false)));
        rows.set(row(Command.RESTART), List.of(Hotkey.of(Key.F5)));
        rows.set(row(Command.REWIND), List.of(Hotkey.of(Key.BACKSPACE)));
        rows.set(row(Command.SCREENSHOT), List.of(Hotkey.of(Key.F8)));
        rows.set(row(Command.GIF), List.of(Hotkey.of(Key.F9)));
        rows.set(row(Command.FULLSCREEN), List.of(Hotkey.of(Key.F11), new Hotkey(Key.ENTER, false, false, true)));
        return new Bindings(
                rows,
                List.of(
                        List.of(PadButton.UP),
                        List.of(PadButton.DOWN),
                        List.of(PadButton.LEFT),
                        List.of(PadButton.RIGHT),
                        List.of(PadButton.SOUTH),
                        List.of(PadButton.EAST),
                        List.of(PadButton.WEST),
                        List.of(PadButton.NORTH),
                        List.of(PadButton.LEFT_SHOULDER, PadButton.LEFT_TRIGGER),
                        List.of(PadButton.RIGHT_SHOULDER, PadButton.RIGHT_TRIGGER),
                        List.of(PadButton.START)));
    }

    /** Says whether the key always pauses. */
    public static boolean reserved(Key key) {
        return key == Key.ESCAPE;
    }

    /** Says whether the pad button always pauses. */
    public static boolean reserved(PadButton button) {
        return button == PadButton.BACK || button == PadButton.GUIDE;
    }

    /** Returns the keys of a player, counted from 1, with the one to show first. */
    public List<Key> keys(int player, Button button) {
        List<Key> keys = new ArrayList<>();
        for (Hotkey hotkey : keyboard.get(row(player, button))) {
            keys.add(hotkey.key());
        }
        return List.copyOf(keys);
    }

    public List<PadButton> padButtons(Button button) {
        return pad.get(button.ordinal());
    }

    /** Returns a command's hotkeys. Those of {@link Command#PAUSE} are the ones besides Esc. */
    public List<Hotkey> hotkeys(Command command) {
        return keyboard.get(row(command));
    }

    /** Returns the short name of a button's first key, or an empty string if it has none. */
    public String label(int player, Button button) {
        return firstLabel(row(player, button));
    }

    /** Returns the short name of a command's first hotkey, or an empty string if it has none. */
    public String label(Command command) {
        return command == Command.PAUSE ? Labels.of(Key.ESCAPE) : firstLabel(row(command));
    }

    /** Returns the short name of a button's first pad button, or an empty string if it has none. */
    public String padLabel(Button button) {
        return padButtons(button).isEmpty() ? "" : Labels.of(padButtons(button).get(0));
    }

    /** Makes this the button's only key. Whatever loses its last key to it gets the button's first old key in exchange. */
    public Bindings withKey(int player, Button button, Key key) {
        return exchange(row(player, button), Hotkey.of(key));
    }

    /** Gives a button exactly these keys, even if that leaves something else with none. */
    public Bindings withKeys(int player, Button button, List<Key> keys) {
        return assign(row(player, button), plain(keys));
    }

    /** Makes this the command's only hotkey, with an exchange as in {@link #withKey}. */
    public Bindings withHotkey(Command command, Hotkey hotkey) {
        return exchange(bindableRow(command), hotkey);
    }

    /** Gives a command exactly these hotkeys. */
    public Bindings withHotkeys(Command command, List<Hotkey> hotkeys) {
        return assign(bindableRow(command), hotkeys);
    }

    /** Makes this the button's only pad button, with an exchange as in {@link #withKey}. */
    public Bindings withPadButton(Button button, PadButton padButton) {
        if (reserved(padButton)) {
            return this;
        }
        int loser = rowOf(pad, padButton);
        Bindings changed = withPadButtons(button, List.of(padButton));
        return loser >= 0 && changed.pad.get(loser).isEmpty()
                ? changed.withPadButtons(BUTTONS.get(loser), first(padButtons(button)))
                : changed;
    }

    /** Gives a button exactly these pad buttons, on every pad. */
    public Bindings withPadButtons(Button button, List<PadButton> padButtons) {
        List<PadButton> allowed = new ArrayList<>();
        for (PadButton padButton : padButtons) {
            if (!reserved(padButton) && !allowed.contains(padButton)) {
                allowed.add(padButton);
            }
        }
        return new Bindings(keyboard, moved(pad, button.ordinal(), allowed));
    }

    /** An arrow of the keypad that has no job of its own presses the same button as the arrow key. */
    @Nullable
    Place placeOf(Key key) {
        int own = rowOf(keyboard, Hotkey.of(key));
        int row = own >= 0 ? own : rowOf(keyboard, Hotkey.of(KEYPAD_ARROWS.getOrDefault(key, key)));
        return row < 0 || row >= BUTTON_ROWS
                ? null
                : new Place(row / BUTTONS.size() + 1, BUTTONS.get(row % BUTTONS.size()));
    }

    @Nullable
    Button buttonOf(PadButton padButton) {
        int row = rowOf(pad, padButton);
        return row < 0 ? null : BUTTONS.get(row);
    }

    /** Finds the hotkey that uses most of the held modifiers. Others may be held too, since they can be buttons. */
    @Nullable
    Command commandOf(KeyEvent event) {
        if (reserved(event.key())) {
            return Command.PAUSE;
        }
        int held = Hotkey.of(event).modifiers();
        Command best = null;
        int most = -1;
        for (Command command : COMMANDS) {
            for (Hotkey hotkey : hotkeys(command)) {
                int needed = hotkey.modifiers();
                if (hotkey.key() == event.key() && (needed & ~held) == 0 && Integer.bitCount(needed) > most) {
                    best = command;
                    most = Integer.bitCount(needed);
                }
            }
        }
        return best;
    }

    private Bindings exchange(int row, Hotkey hotkey) {
        if (reserved(hotkey.key())) {
            return this;
        }
        int loser = rowOf(keyboard, hotkey);
        Bindings changed = assign(row, List.of(hotkey));
        return loser >= 0 && changed.keyboard.get(loser).isEmpty()
                ? changed.assign(loser, first(keyboard.get(row)))
                : changed;
    }

    private Bindings assign(int row, List<Hotkey> hotkeys) {
        List<Hotkey> allowed = new ArrayList<>();
        for (Hotkey hotkey : hotkeys) {
            boolean fits = row >= BUTTON_ROWS || hotkey.modifiers() == 0;
            if (fits && !reserved(hotkey.key()) && !allowed.contains(hotkey)) {
                allowed.add(hotkey);
            }
        }
        return new Bindings(moved(keyboard, row, allowed), pad);
    }

    /** Returns the table with these items in this row and in no other. */
    private static <T> List<List<T>> moved(List<List<T>> table, int row, List<T> items) {
        List<List<T>> changed = new ArrayList<>(table);
        for (T item : items) {
            int loser = rowOf(changed, item);
            if (loser >= 0) {
                List<T> rest = new ArrayList<>(changed.get(loser));
                rest.remove(item);
                changed.set(loser, List.copyOf(rest));
            }
        }
        changed.set(row, List.copyOf(items));
        return changed;
    }

    private static <T> List<T> first(List<T> items) {
        return items.subList(0, Math.min(1, items.size()));
    }

    private static <T> int rowOf(List<List<T>> table, T item) {
        for (int row = 0; row < table.size(); row++) {
            if (table.get(row).contains(item)) {
                return row;
            }
        }
        return -1;
    }

    private static List<Hotkey> plain(List<Key> keys) {
        List<Hotkey> hotkeys = new ArrayList<>();
        for (Key key : keys) {
            hotkeys.add(Hotkey.of(key));
        }
        return List.copyOf(hotkeys);
    }

    private String firstLabel(int row) {
        return keyboard.get(row).isEmpty() ? "" : keyboard.get(row).get(0).label();
    }

    private static int row(int player, Button button) {
        if (player < 1 || player > Event.MAX_PLAYERS) {
            throw new IllegalArgumentException("There is no player " + player);
        }
        return (player - 1) * BUTTONS.size() + button.ordinal();
    }

    private static int row(Command command) {
        return BUTTON_ROWS + command.ordinal();
    }

    private static int bindableRow(Command command) {
        if (!command.bindable()) {
            throw new IllegalArgumentException(command + " cannot have a hotkey");
        }
        return row(command);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bindings that && keyboard.equals(that.keyboard) && pad.equals(that.pad);
    }

    @Override
    public int hashCode() {
        return keyboard.hashCode() * 31 + pad.hashCode();
    }
}
