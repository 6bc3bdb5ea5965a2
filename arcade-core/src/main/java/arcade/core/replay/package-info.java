/** A run as a seed and an input log: its record, its file, and playing it in a game's process. */
@NullMarked
package arcade.core.replay;

import org.jspecify.annotations.NullMarked;
