/** An actor and its spawner. */
@NullMarked
package arcade.examples.sunnyboy;

import org.jspecify.annotations.NullMarked;
