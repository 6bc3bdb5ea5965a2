/** Falling blocks. A {@link Field} has one player's rules, and a {@link Mode} those of a mode. Rows count upwards from 0. */
@NullMarked
package arcade.games.blocks;

import org.jspecify.annotations.NullMarked;
