/**
 * Claim: {@code ClaimGame} runs the levels, {@code Round} and what is in it are the rules, the views draw them, and
 * {@code Feedback} adds sound and sparkle.
 */
@NullMarked
package arcade.games.claim;

import org.jspecify.annotations.NullMarked;
