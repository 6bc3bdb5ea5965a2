/** Draws a frame's drawables as characters and half blocks. */
@NullMarked
package arcade.display.terminal.paint;

import org.jspecify.annotations.NullMarked;
