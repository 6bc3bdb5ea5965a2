/** An exported game in the browser. */
@NullMarked
package arcade.web.player;

import org.jspecify.annotations.NullMarked;
