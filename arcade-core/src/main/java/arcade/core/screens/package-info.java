/** How the cabinet's own screens look. They take values and return drawables, on a grid of 80×24 cells. */
@NullMarked
package arcade.core.screens;

import org.jspecify.annotations.NullMarked;
