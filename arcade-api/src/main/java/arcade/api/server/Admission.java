package arcade.api.server;

/**
 * What a code leads to.
 *
 * @param code the one to use from now on. It differs from the given one if that works once, or was typed in capitals
 * @param invitation whether it leads to somebody else's game, and not to a cabinet of the visitor's own
 */
public record Admission(String code, boolean invitation) {}
