/**
 * Muncher: {@code MuncherGame} runs a {@code Contest}, {@code Hunt} with its {@code Board} and cast is the rules, the
 * views draw them, and {@code Feedback} adds sound and sparkle.
 */
@NullMarked
package arcade.games.muncher;

import org.jspecify.annotations.NullMarked;
