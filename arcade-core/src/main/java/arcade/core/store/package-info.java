/** Scores, replays and games' progress, in one SQLite database with backups. {@code Store} has every query. */
@NullMarked
package arcade.core.store;

import org.jspecify.annotations.NullMarked;
