/** An example of the kit's mazes. */
@NullMarked
package arcade.examples.maze;

import org.jspecify.annotations.NullMarked;
