/** Grids of cells: read from text, searched, walked through and drawn as tile maps. */
@NullMarked
package arcade.kit.maze;

import org.jspecify.annotations.NullMarked;
