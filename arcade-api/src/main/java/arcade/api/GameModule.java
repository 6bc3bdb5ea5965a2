package arcade.api;

import java.util.List;
import java.util.Optional;

/**
 * A game. It runs in a process of its own, and every method is called on the same thread.
 *
 * <p>After {@link #init} and {@link #getResources}, each run is one {@link #restart} and then steps, sixty a second. A
 * step is always: {@link #handleEvent} for each of its events, {@link #addTicks}, {@link #getDrawables}, {@link
 * #getSounds}, {@link #getScore}, {@link #isOver}. The calls are the same live, headless and fast-forwarded.
 *
 * <p>A game that depends only on these calls and on its {@link GameContext} can be replayed. Clocks, other sources of
 * randomness, static state and the order of {@code Set.of} break that.
 */
public interface GameModule extends ArcadeModule {
    /** Called once, first. Keep the context; its values belong to a run, so read it from {@link #restart} on. */
    default void init(GameContext context) {}

    /** Called once, after {@link #init}. A file that is not listed is loaded at its first use. */
    default List<Resource> getResources() {
        return List.of();
    }

    /** Puts the game in its starting state. Called before every run, the first included. */
    void restart();

    /** Receives one input event. Every press is followed by its release. */
    default void handleEvent(Event event) {}

    /** Advances the game by 16,666 or 16,667 microseconds. Sixty steps add up to exactly one second. */
    void addTicks(long micros);

    /** Returns the picture, back to front, on black. The game may reuse the list in the next step. */
    List<Drawable> getDrawables();

    /** Returns the sounds that are new since the last call. */
    default List<Sound> getSounds() {
        return List.of();
    }

    /** Returns the run's score so far. */
    default long getScore() {
        return 0;
    }

    /** Returns true to end the run. No step follows until the next {@link #restart}. */
    default boolean isOver() {
        return false;
    }

    /** Returns each player's score and the winner. A game that has modes is asked once, in the step that ends its run. */
    default Optional<Standings> getStandings() {
        return Optional.empty();
    }
}
