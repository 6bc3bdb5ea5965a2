/**
 * Claim: {@code ClaimGame} runs a {@code Gallery} or a {@code Duel}, {@code Round} and what is in it are the rules, the
 * views draw them, and {@code Feedback} adds sounds and effects.
 */
@NullMarked
package arcade.games.claim;

import org.jspecify.annotations.NullMarked;
