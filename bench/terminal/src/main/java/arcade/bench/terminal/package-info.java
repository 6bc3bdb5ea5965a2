/** Measures what a frame costs on a terminal. */
@NullMarked
package arcade.bench.terminal;

import org.jspecify.annotations.NullMarked;
