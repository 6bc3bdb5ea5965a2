package arcade.games.blocks;

import arcade.api.Button;
import arcade.games.testing.Bot;
import java.util.Set;
import java.util.stream.Collectors;

/** Presses the buttons for the computer's moves, one every so many steps. */
final class BlocksBot implements Bot<BlocksGame> {
    private final Computer computer;

    BlocksBot() {
        this(7);
    }

    BlocksBot(int stepsAMove) {
        computer = new Computer(stepsAMove);
    }

    @Override
    public Set<Button> buttons(BlocksGame game) {
        if (!game.contest().isRunning()) {
            return Set.of();
        }
        return computer.moves(game.contest().fields().get(0)).stream()
                .map(move -> move.button)
                .collect(Collectors.toSet());
    }
}
