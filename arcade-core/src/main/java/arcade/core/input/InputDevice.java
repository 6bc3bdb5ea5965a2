package arcade.core.input;

/** What a person plays with. A mouse goes with the keyboard. */
public enum InputDevice {
    KEYBOARD,
    PAD,
    TOUCH
}
