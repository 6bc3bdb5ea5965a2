/**
 * Unit tests for plugins. Start at {@link arcade.testing.GameTester}, which plays a game on the cabinet's own step code,
 * or at {@link arcade.testing.StandInContext} for a display.
 */
@NullMarked
package arcade.testing;

import org.jspecify.annotations.NullMarked;
