package arcade.games.testing;

import arcade.api.Button;
import arcade.kit.Game;
import java.util.Set;

/**
 * Plays a game as a person would: it may look at the game, but can change it only through the buttons. Each player
 * has a bot of their own.
 *
 * @param <G> the game
 */
@FunctionalInterface
public interface Bot<G extends Game> {
    /** Returns the buttons that its player holds in the next step. To press one again, leave it out for a step. */
    Set<Button> buttons(G game);
}
