package arcade.core.cli;

import arcade.api.Header;
import arcade.core.base.Failure;
import arcade.runtime.step.ModeChoice;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a game's mode. */
final class ModeOptions {
    @Option(names = "--mode", paramLabel = "ID", description = "The mode to play, of a game that has modes.")
    @Nullable
    String mode;

    @Option(names = "--players", paramLabel = "N", description = "How many play.")
    @Nullable
    Integer players;

    boolean isGiven() {
        return mode != null || players != null;
    }

    /** Returns the choice, or throws a {@link Failure} that says what the game offers instead. */
    ModeChoice choose(Header game) {
        try {
            return ModeChoice.of(game, mode, players);
        } catch (IllegalArgumentException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        }
    }
}
