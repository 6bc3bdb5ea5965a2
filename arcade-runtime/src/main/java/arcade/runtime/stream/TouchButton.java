package arcade.runtime.stream;

import arcade.api.Button;
import arcade.api.PadButton;

/** A button on a touch screen: what it is to the game, the pad's button that is bound to that, and what it does. */
public record TouchButton(Button button, PadButton sends, String label) {
    /** The identity of the pad that is connected while a page shows its touch buttons. */
    public static final String PAD_IDENTITY = "touch screen";
}
