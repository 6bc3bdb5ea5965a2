/** Parts of screens that take input or keep state but need no session, so that an exported game has them too. */
@NullMarked
package arcade.core.widgets;

import org.jspecify.annotations.NullMarked;
