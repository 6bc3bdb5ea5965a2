/** Reads what authors make in other tools: maps from Tiled, and animations from Aseprite. */
@NullMarked
package arcade.kit.formats;

import org.jspecify.annotations.NullMarked;
