/** Unit tests for games, on the cabinet's own step code. Start at {@link arcade.testing.GameTester}. */
@NullMarked
package arcade.testing;

import org.jspecify.annotations.NullMarked;
