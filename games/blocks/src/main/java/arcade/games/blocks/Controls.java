package arcade.games.blocks;

import arcade.api.Button;
import arcade.kit.Game;
import arcade.kit.input.KeyRepeat;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Turns the players' buttons into moves. Left and right repeat after a sixth of a second, 30 times a second. */
final class Controls {
    private final KeyRepeat sideways = new KeyRepeat(10, 2, Button.LEFT, Button.RIGHT);

    Set<Move> read(Game game, int player) {
        Optional<Button> side = sideways.step(game, player);
        Set<Move> moves = EnumSet.noneOf(Move.class);
        for (Move move : Move.values()) {
            boolean pressed = game.wasPressed(move.button, player);
            boolean made = switch (move) {
                case LEFT, RIGHT -> side.equals(Optional.of(move.button));
                case LOWER -> pressed || game.isHeld(move.button, player);
                case TURN_RIGHT -> pressed || game.wasPressed(Button.UP, player);
                case HOLD, TURN_LEFT, DROP -> pressed;
            };
            if (made) {
                moves.add(move);
            }
        }
        return moves;
    }
}
