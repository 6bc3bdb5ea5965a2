/** Arithmetic that gives the same result on every JDK and processor. */
@NullMarked
package arcade.kit.geometry;

import org.jspecify.annotations.NullMarked;
