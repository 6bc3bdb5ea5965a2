/** A run as a seed and an input log, and its file format. */
@NullMarked
package arcade.core.replay;

import org.jspecify.annotations.NullMarked;
