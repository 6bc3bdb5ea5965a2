/** Where the user's files live, and the log. */
@NullMarked
package arcade.core.home;

import org.jspecify.annotations.NullMarked;
