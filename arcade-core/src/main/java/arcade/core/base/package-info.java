/** What every other package uses: the user's folders, safe writing, the log, errors, the clock and threads. */
@NullMarked
package arcade.core.base;

import org.jspecify.annotations.NullMarked;
