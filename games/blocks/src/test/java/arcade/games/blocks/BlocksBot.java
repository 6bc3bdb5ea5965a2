package arcade.games.blocks;

import arcade.api.Button;
import arcade.games.testing.Bot;
import java.util.Set;
import java.util.stream.Collectors;

/** Presses the buttons for the computer's moves, one every so many steps. */
final class BlocksBot implements Bot<BlocksGame> {
    private final int player;
    private final Computer computer;

    /** Player 2 is slower, or a match between two bots would be drawn. */
    BlocksBot(int player) {
        this(player, player == 1 ? 7 : 14);
    }

    BlocksBot(int player, int stepsAMove) {
        this.player = player;
        computer = new Computer(stepsAMove);
    }

    @Override
    public Set<Button> buttons(BlocksGame game) {
        if (!game.mode().isRunning()) {
            return Set.of();
        }
        return computer.moves(game.mode().fields().get(player - 1)).stream()
                .map(move -> move.button)
                .collect(Collectors.toSet());
    }
}
