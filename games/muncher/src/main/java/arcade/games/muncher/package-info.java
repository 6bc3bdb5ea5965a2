/**
 * Muncher: {@code MuncherGame} runs a {@code Mode}, {@code Hunt} with its {@code Board} and creatures is the rules, the
 * views draw them, and {@code Feedback} adds sounds and effects.
 */
@NullMarked
package arcade.games.muncher;

import org.jspecify.annotations.NullMarked;
