package arcade.core.run;

/** How a run came out for the person in one seat. */
public record PlayerResult(String name, long score, boolean won) {}
