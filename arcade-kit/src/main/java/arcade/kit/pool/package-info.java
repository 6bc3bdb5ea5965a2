/** Containers for many short-lived things, safe to remove from while they are iterated. */
@NullMarked
package arcade.kit.pool;

import org.jspecify.annotations.NullMarked;
