package arcade.api;

/**
 * Input. A game receives {@link ButtonEvent}s, {@link KeyEvent}s, {@link MouseEvent}s and, during text entry, {@link
 * TextEvent}s; the cabinet's hotkeys never reach it. A display reports every kind but buttons.
 */
public abstract class Event {
    /** The most players that a game can have. */
    public static final int MAX_PLAYERS = 4;

    Event() {}

    /** Returns an event for the button of a player, counted from 1. */
    public static ButtonEvent button(Button button, Action action, int player) {
        return new ButtonEvent(button, action, Require.within("A player's number", player, 1, MAX_PLAYERS));
    }

    /** Returns an event for a key without modifiers. */
    public static KeyEvent key(Key key, Action action) {
        return new KeyEvent(key, action, false, false, false);
    }

    /** Returns an event for up to 4,096 typed or pasted characters. */
    public static TextEvent text(String text) {
        return new TextEvent(Require.text("Typed text", text, 4096));
    }

    /** Returns an event for the mouse's arrival at a point. */
    public static MouseEvent mouseMove(int x, int y) {
        return new MouseEvent(MouseEvent.Kind.MOVE, x, y, null, 0);
    }

    /** Returns an event for a mouse button going down or up. */
    public static MouseEvent mouseButton(MouseButton button, boolean down, int x, int y) {
        return new MouseEvent(down ? MouseEvent.Kind.PRESS : MouseEvent.Kind.RELEASE, x, y, button, 0);
    }

    /** Returns an event for the wheel: positive notches are away from the player. */
    public static MouseEvent mouseWheel(int notches, int x, int y) {
        return new MouseEvent(MouseEvent.Kind.WHEEL, x, y, null, notches);
    }

    /** Returns an event for a pad that was plugged in, or was there when the display opened. */
    public static PadEvent padConnected(int pad, String identity) {
        return new PadEvent(PadEvent.Kind.CONNECT, pad, identity, null);
    }

    /** Returns an event for a pad that was unplugged. */
    public static PadEvent padDisconnected(int pad) {
        return new PadEvent(PadEvent.Kind.DISCONNECT, pad, "", null);
    }

    /** Returns an event for a pad's button going down or up. */
    public static PadEvent padButton(int pad, PadButton button, boolean down) {
        return new PadEvent(down ? PadEvent.Kind.PRESS : PadEvent.Kind.RELEASE, pad, "", button);
    }

    /** Returns an event for a display that gained or lost the player's attention. */
    public static FocusEvent focus(boolean gained) {
        return new FocusEvent(gained);
    }

    /** Returns the event that closes the cabinet. */
    public static CloseEvent close() {
        return CloseEvent.INSTANCE;
    }

    /** Says whether any player pressed the button. */
    public final boolean pressed(Button button) {
        return is(button, Action.PRESS);
    }

    /** Says whether this player, counted from 1, pressed the button. */
    public final boolean pressed(Button button, int player) {
        return pressed(button) && ((ButtonEvent) this).player() == player;
    }

    /** Says whether the key was pressed. */
    public final boolean pressed(Key key) {
        return is(key, Action.PRESS);
    }

    /** Says whether the mouse button was pressed. */
    public final boolean pressed(MouseButton button) {
        return is(button, MouseEvent.Kind.PRESS);
    }

    /** Says whether any player released the button. */
    public final boolean released(Button button) {
        return is(button, Action.RELEASE);
    }

    /** Says whether this player, counted from 1, released the button. */
    public final boolean released(Button button, int player) {
        return released(button) && ((ButtonEvent) this).player() == player;
    }

    /** Says whether the key was released. */
    public final boolean released(Key key) {
        return is(key, Action.RELEASE);
    }

    /** Says whether the mouse button was released. */
    public final boolean released(MouseButton button) {
        return is(button, MouseEvent.Kind.RELEASE);
    }

    /** Says whether any player's held button repeated. The first press is no repeat. */
    public final boolean repeated(Button button) {
        return is(button, Action.REPEAT);
    }

    /** Says whether the held key repeated. The first press is no repeat. */
    public final boolean repeated(Key key) {
        return is(key, Action.REPEAT);
    }

    private boolean is(Button button, Action action) {
        return this instanceof ButtonEvent event && event.button() == button && event.action() == action;
    }

    private boolean is(Key key, Action action) {
        return this instanceof KeyEvent event && event.key() == key && event.action() == action;
    }

    private boolean is(MouseButton button, MouseEvent.Kind kind) {
        return this instanceof MouseEvent event
                && event.kind() == kind
                && event.button().orElse(null) == button;
    }
}
