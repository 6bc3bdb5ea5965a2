package arcade.runtime.stream;

import arcade.api.Button;
import arcade.api.PadButton;

/** A button on a touch screen: what it is to the game, the pad's button that is bound to that, and what it does. */
public record TouchButton(Button button, PadButton sends, String label) {
    /** How the identity begins of the pad as which a touch screen connects. */
    public static final String PAD_IDENTITY = "touch screen";
}
