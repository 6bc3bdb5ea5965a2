/** Scores, replays and games' progress, in one SQLite database with backups. All access goes through {@code Store}. */
@NullMarked
package arcade.core.store;

import org.jspecify.annotations.NullMarked;
