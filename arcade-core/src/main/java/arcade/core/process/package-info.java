/** Channels to games, and the processes that games run in. */
@NullMarked
package arcade.core.process;

import org.jspecify.annotations.NullMarked;
