package arcade.games.snake;

import arcade.api.Button;
import arcade.api.SeededRandom;
import arcade.games.testing.Bot;
import java.util.Set;

/** Presses the button for each turn that the computer would make: at its best for player 1, and with lapses for the others. */
final class SnakeBot implements Bot<SnakeGame> {
    private final int player;
    private Garden garden;
    private Computer computer;

    SnakeBot(int player) {
        this.player = player;
    }

    @Override
    public Set<Button> buttons(SnakeGame game) {
        if (!game.garden().equals(garden)) {
            garden = game.garden();
            computer =
                    new Computer(player == 1 ? Computer.Style.PERFECT : Computer.Style.WARY, SeededRandom.of(player));
        }
        return computer.choose(garden, garden.snakes().get(player - 1))
                .map(way -> Set.of(way.button()))
                .orElse(Set.of());
    }
}
