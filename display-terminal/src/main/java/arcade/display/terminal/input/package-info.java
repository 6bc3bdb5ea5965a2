/** Turns the bytes that a terminal sends into events and answers. */
@NullMarked
package arcade.display.terminal.input;

import org.jspecify.annotations.NullMarked;
