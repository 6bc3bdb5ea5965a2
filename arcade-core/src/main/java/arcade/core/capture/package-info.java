/** Screenshots, GIFs and replay files that the player keeps. */
@NullMarked
package arcade.core.capture;

import org.jspecify.annotations.NullMarked;
