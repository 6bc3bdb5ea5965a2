/** Decoded pictures, sounds and letters, as the game's process makes them and the host keeps them. */
@NullMarked
package arcade.runtime.assets;

import org.jspecify.annotations.NullMarked;
