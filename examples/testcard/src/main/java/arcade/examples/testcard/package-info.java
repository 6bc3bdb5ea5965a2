/** A test card: every drawable and every kind of sound, for checking a display. */
@NullMarked
package arcade.examples.testcard;

import org.jspecify.annotations.NullMarked;
