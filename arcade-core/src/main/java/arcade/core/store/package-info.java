/** Scores, runs and games' storage, in one SQLite database. */
@NullMarked
package arcade.core.store;

import org.jspecify.annotations.NullMarked;
