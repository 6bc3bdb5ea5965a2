/** A grid of character cells, and the bytes that take a terminal from one grid to the next. */
@NullMarked
package arcade.display.terminal.cells;

import org.jspecify.annotations.NullMarked;
