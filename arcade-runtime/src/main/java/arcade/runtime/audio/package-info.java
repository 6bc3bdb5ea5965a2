/** Turns a run's sound commands into samples, for a speaker or a file. */
@NullMarked
package arcade.runtime.audio;

import org.jspecify.annotations.NullMarked;
