/** What the whole cabinet stands on: the user's folders, safe writing, the log, errors and background threads. */
@NullMarked
package arcade.core.home;

import org.jspecify.annotations.NullMarked;
