/**
 * A platformer. A {@link Level} is what a map holds, a {@link Climb} has the rules of playing one, and a {@link Stage}
 * shows and sounds that. Lengths are in pixels, times in steps, and y grows downwards.
 */
@NullMarked
package arcade.games.summit;

import org.jspecify.annotations.NullMarked;
