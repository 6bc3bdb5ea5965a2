package arcade.games.blast;

import arcade.api.Button;
import arcade.kit.Game;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a person or the computer does with the buttons in one step. */
record Intent(List<Direction> pressed, List<Direction> held, boolean bomb) {
    static final Intent NONE = new Intent(List.of(), List.of(), false);

    static Intent tap(@Nullable Direction way, boolean bomb) {
        return new Intent(way == null ? List.of() : List.of(way), List.of(), bomb);
    }

    static Intent read(Game game, int player) {
        List<Direction> pressed = new ArrayList<>();
        List<Direction> held = new ArrayList<>();
        for (Direction way : Direction.ALL) {
            if (game.wasPressed(way.button(), player)) {
                pressed.add(way);
            }
            if (game.isHeld(way.button(), player)) {
                held.add(way);
            }
        }
        return new Intent(pressed, held, game.wasPressed(Button.A, player));
    }
}
