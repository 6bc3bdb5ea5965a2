/** A game with modes. */
@NullMarked
package arcade.examples.paddles;

import org.jspecify.annotations.NullMarked;
