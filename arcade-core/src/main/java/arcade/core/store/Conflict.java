package arcade.core.store;

/** The progress of a run that has ended, which was not saved because another run had saved first. */
public record Conflict(long run, String game) {}
