/** Pictures and numbers that change with time. */
@NullMarked
package arcade.kit.animation;

import org.jspecify.annotations.NullMarked;
