/** Turns drawables into pixels, alike on every machine, and repaints only what changes. */
@NullMarked
package arcade.runtime.render;

import org.jspecify.annotations.NullMarked;
