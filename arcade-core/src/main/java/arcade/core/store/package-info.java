/** Scores, runs and games' storage, in one SQLite database, and what one launch remembers for the next. */
@NullMarked
package arcade.core.store;

import org.jspecify.annotations.NullMarked;
