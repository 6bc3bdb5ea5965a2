/** Turns a run's sound orders into samples, for a speaker or a file. */
@NullMarked
package arcade.runtime.audio;

import org.jspecify.annotations.NullMarked;
