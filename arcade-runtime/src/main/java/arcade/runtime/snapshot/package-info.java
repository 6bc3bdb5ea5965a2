/**
 * In-place snapshots of a running game, with no code from its author. A snapshot holds the values of every object that
 * the game can reach, and restoring it writes them back into the same objects. It is valid in its own process only.
 */
@NullMarked
package arcade.runtime.snapshot;

import org.jspecify.annotations.NullMarked;
