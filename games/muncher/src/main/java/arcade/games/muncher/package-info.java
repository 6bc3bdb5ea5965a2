/** Muncher: {@code MuncherGame} runs the show, {@code Hunt} and its cast are the rules, and the views draw them. */
@NullMarked
package arcade.games.muncher;

import org.jspecify.annotations.NullMarked;
