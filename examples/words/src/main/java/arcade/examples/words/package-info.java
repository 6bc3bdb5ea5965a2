/** A word game: a menu, a text field, tweens, key repeat and shuffling. */
@NullMarked
package arcade.examples.words;

import org.jspecify.annotations.NullMarked;
