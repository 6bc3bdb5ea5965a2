/** The fixed step: how a seed and an input log become frames, sounds, a score and a hash. */
@NullMarked
package arcade.runtime.step;

import org.jspecify.annotations.NullMarked;
