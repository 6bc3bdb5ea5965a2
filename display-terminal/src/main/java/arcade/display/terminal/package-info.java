/** The terminal display: chooses a kind of picture, shows it and plays the sound. */
@NullMarked
package arcade.display.terminal;

import org.jspecify.annotations.NullMarked;
