/** A mover among walls: sliding, bouncing, collecting and dying. */
@NullMarked
package arcade.examples.mover;

import org.jspecify.annotations.NullMarked;
