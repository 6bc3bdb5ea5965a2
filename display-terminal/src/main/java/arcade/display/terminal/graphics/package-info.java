/** Sends a frame's pixels as sixel or kitty graphics. */
@NullMarked
package arcade.display.terminal.graphics;

import org.jspecify.annotations.NullMarked;
