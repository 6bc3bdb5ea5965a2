/** Thousands of short-lived things in a bulk pool. */
@NullMarked
package arcade.examples.swarm;

import org.jspecify.annotations.NullMarked;
