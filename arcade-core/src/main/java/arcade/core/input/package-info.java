/** Turns a display's raw events into what a game or a screen receives, the same way for every display. */
@NullMarked
package arcade.core.input;

import org.jspecify.annotations.NullMarked;
