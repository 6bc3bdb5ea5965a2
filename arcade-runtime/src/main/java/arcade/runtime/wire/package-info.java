/** The messages between the host and a game's process. Readers trust nothing in them. */
@NullMarked
package arcade.runtime.wire;

import org.jspecify.annotations.NullMarked;
