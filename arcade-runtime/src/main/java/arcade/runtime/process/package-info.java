/** The main program of a game's process. */
@NullMarked
package arcade.runtime.process;

import org.jspecify.annotations.NullMarked;
