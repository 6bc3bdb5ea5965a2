/** Claim: draw lines across a field, and win the side that the monster is not on. */
@NullMarked
package arcade.games.claim;

import org.jspecify.annotations.NullMarked;
