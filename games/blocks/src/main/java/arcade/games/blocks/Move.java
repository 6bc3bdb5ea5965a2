package arcade.games.blocks;

import arcade.api.Button;

/** What a player can do in one step, in the order in which it is done. */
enum Move {
    HOLD(Button.X),
    TURN_RIGHT(Button.B),
    TURN_LEFT(Button.Y),
    LEFT(Button.LEFT),
    RIGHT(Button.RIGHT),
    LOWER(Button.DOWN),
    DROP(Button.A);

    final Button button;

    Move(Button button) {
        this.button = button;
    }
}
