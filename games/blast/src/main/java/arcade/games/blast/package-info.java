/**
 * Bombs in a maze. A {@link Board} has the rules of one round or level, and a {@link Mode} those of a mode. Times are
 * steps of the board, and a pace is the steps that one cell takes.
 */
@NullMarked
package arcade.games.blast;

import org.jspecify.annotations.NullMarked;
