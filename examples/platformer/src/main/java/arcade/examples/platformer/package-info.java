/** A platformer: a Tiled map, sprite sheets, a camera, bodies and platforms. */
@NullMarked
package arcade.examples.platformer;

import org.jspecify.annotations.NullMarked;
