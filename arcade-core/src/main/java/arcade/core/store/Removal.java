package arcade.core.store;

/**
 * Scores that were taken out of their tables together, and can be put back.
 *
 * @param number the time of the removal in milliseconds, which names it
 * @param player the name on one of them
 */
public record Removal(long number, String game, int scores, String player) {}
