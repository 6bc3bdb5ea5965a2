/** Owns the terminal: its modes, its size, what it can do and the pace at which it reads. */
@NullMarked
package arcade.display.terminal.tty;

import org.jspecify.annotations.NullMarked;
