package arcade.core.store;

/** How many runs of a game are stored, and how many steps they have in all. */
public record Plays(String game, int runs, long steps) {}
