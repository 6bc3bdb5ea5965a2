/** A first-person maze, drawn pixel by pixel into a {@link arcade.api.Bitmap}. */
@NullMarked
package arcade.examples.raycaster;

import org.jspecify.annotations.NullMarked;
