package arcade.core.store;

import arcade.runtime.wire.In;
import arcade.runtime.wire.Out;
import arcade.runtime.wire.RunCodec;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The queries on what games have stored. Progress is written whole, and only over what its run last saw. Otherwise it
 * waits as a conflict until the player has chosen.
 */
final class ProgressQueries {
    private ProgressQueries() {}

    static Map<String, String> load(Database database, String game, String profile) throws SQLException {
        List<Map<String, String>> found = database.query(
                Schema.Table.PROGRESS.select() + " WHERE game = ? AND profile = ?",
                row -> decode(Schema.Table.PROGRESS.read(row)[2]),
                game,
                profile);
        return found.isEmpty() ? Map.of() : found.get(0);
    }

    static Map<String, String> decode(@Nullable Object data) {
        return In.read(ByteBuffer.wrap(data instanceof byte[] bytes ? bytes : new byte[0]), RunCodec::readStorage);
    }

    static void save(Database database, RunRecord run, Save.Progress progress) throws SQLException {
        if (progress.formerRun() != run.id()) {
            database.execute("UPDATE conflicts SET run = ? WHERE run = ?", run.id(), progress.formerRun());
        }
        if (progress.now().equals(progress.before())) {
            return;
        }
        Out out = new Out();
        RunCodec.writeStorage(out, progress.now());
        Map<String, String> stored = load(database, run.game(), run.profile());
        if (stored.equals(progress.before()) || stored.equals(progress.now())) {
            Schema.Table.PROGRESS.put(database, run.game(), run.profile(), out.toByteArray());
            database.execute("DELETE FROM conflicts WHERE run = ?", run.id());
        } else {
            Schema.Table.CONFLICTS.put(database, run.game(), run.profile(), out.toByteArray(), run.id());
        }
    }

    /** Returns a profile's conflicts whose runs are not suspended. */
    static List<Conflict> conflicts(Database database, String profile) throws SQLException {
        return database.query(
                "SELECT run, game FROM conflicts c WHERE profile = ?"
                        + " AND NOT EXISTS (SELECT 1 FROM runs WHERE id = c.run AND state = 'OPEN')"
                        + " AND data IS NOT (SELECT data FROM progress WHERE game = c.game AND profile = c.profile)",
                row -> new Conflict(row.getLong(1), Database.text(row, 2)),
                profile);
    }

    static void resolve(Database database, long run, boolean keepRuns) throws SQLException {
        String sql = Schema.Table.CONFLICTS.select() + " WHERE run = ? AND ?";
        for (@Nullable Object[] row : database.query(sql, Schema.Table.CONFLICTS::read, run, keepRuns)) {
            Schema.Table.PROGRESS.put(database, row[0], row[1], row[2]);
        }
        database.execute("DELETE FROM conflicts WHERE run = ?", run);
    }
}
