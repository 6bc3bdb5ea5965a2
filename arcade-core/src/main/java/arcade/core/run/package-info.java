/** Games being played, with no knowledge of pages or displays. A {@code Timeline} steps a game; a {@code Run} adds seats and rules. */
@NullMarked
package arcade.core.run;

import org.jspecify.annotations.NullMarked;
