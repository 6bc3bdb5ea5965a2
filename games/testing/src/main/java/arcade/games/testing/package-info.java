/** The checks that every bundled game passes, and the bots that play them. */
@NullMarked
package arcade.games.testing;

import org.jspecify.annotations.NullMarked;
