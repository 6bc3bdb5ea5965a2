package arcade.core.store;

import arcade.api.Standings;
import arcade.core.base.Failure;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The queries on one run: its entry, its seats and its replay. */
final class RunQueries {
    static final String SELECT = "SELECT " + ScoreTable.COLUMNS
            + ", id, profile, player, score, steps, played, state, competes, ranked, verified,"
            + " EXISTS (SELECT 1 FROM replays WHERE run = runs.id) FROM runs ";

    private RunQueries() {}

    static RunRecord read(ResultSet row) throws SQLException {
        return read(ScoreTable.read(row), row);
    }

    static RunRecord read(ScoreTable table, ResultSet row) throws SQLException {
        return new RunRecord(
                row.getLong(7),
                table,
                Database.text(row, 8),
                Database.text(row, 9),
                row.getLong(10),
                row.getLong(11),
                Instant.ofEpochMilli(row.getLong(12)),
                RunRecord.State.valueOf(Database.text(row, 13)),
                row.getBoolean(14),
                row.getBoolean(15),
                row.getBoolean(16),
                row.getBoolean(17));
    }

    /** Stores a run, and says whether its replay is now stored whole. It is not if a chunk finds nothing to add to. */
    static boolean save(Database database, Save save) throws SQLException {
        RunRecord run = save.run();
        Schema.Table.RUNS.put(
                database,
                run.table()
                        .values(
                                run.id(),
                                run.score(),
                                run.steps(),
                                run.played().toEpochMilli(),
                                run.profile(),
                                run.player(),
                                run.competes(),
                                run.ranked(),
                                run.state().name(),
                                null,
                                null));
        if (!run.hasReplay()) {
            database.execute("DELETE FROM chunks WHERE run = ?", run.id());
            database.execute("DELETE FROM replays WHERE run = ?", run.id());
        } else if (save.kind() == Save.Kind.WHOLE) {
            database.execute("DELETE FROM chunks WHERE run = ?", run.id());
            Schema.Table.REPLAYS.put(
                    database, run.id(), save.jar(), save.replay().get());
            saveSeats(database, run.id(), save.seats(), save.standings().orElse(null));
        } else if (database.exists("SELECT 1 FROM replays WHERE run = ?", run.id())) {
            Schema.Table.CHUNKS.put(
                    database, run.id(), run.steps(), save.replay().get());
        } else {
            return false;
        }
        return true;
    }

    private static void saveSeats(Database database, long run, List<Profile> seats, @Nullable Standings standings)
            throws SQLException {
        database.execute("DELETE FROM seats WHERE run = ?", run);
        for (int seat = 1; seat <= seats.size(); seat++) {
            Profile profile = seats.get(seat - 1);
            if (!profile.guest()) {
                Schema.Table.PROFILES.add(database, profile.id(), profile.name(), "");
            }
            if (standings != null && seat <= standings.players()) {
                Schema.Table.SEATS.put(
                        database,
                        run,
                        seat,
                        profile.id(),
                        profile.name(),
                        standings.score(seat),
                        standings.hasWon(seat));
            } else if (seats.size() > 1) {
                Schema.Table.SEATS.put(database, run, seat, profile.id(), profile.name(), null, null);
            }
        }
    }

    /** Returns a profile's runs that have not ended, the latest first. */
    static List<RunRecord> open(Database database, String profile) throws SQLException {
        String sql = SELECT + "WHERE verified IS NULL AND state = 'OPEN' AND profile = ? ORDER BY played DESC";
        return database.query(sql, RunQueries::read, profile);
    }

    static boolean isOpen(Database database, long run) throws SQLException {
        return database.exists("SELECT 1 FROM runs WHERE id = ? AND state = 'OPEN'", run);
    }

    static boolean end(Database database, long run) throws SQLException {
        return database.update("UPDATE runs SET state = 'LEFT' WHERE id = ? AND state = 'OPEN'", run) > 0;
    }

    static List<RunRecord> unverified(Database database) throws SQLException {
        return database.query(SELECT + "WHERE verified IS NULL AND state <> 'OPEN'", RunQueries::read);
    }

    static void setVerified(Database database, RunRecord run, boolean verified) throws SQLException {
        database.execute("UPDATE runs SET verified = ? WHERE id = ? AND steps = ?", verified, run.id(), run.steps());
    }

    /** Returns who played a shared run, as guests, since any name that is reserved is so already. A solo run may have none. */
    static List<Profile> seats(Database database, long run) throws SQLException {
        return database.query(
                "SELECT profile, player FROM seats WHERE run = ? ORDER BY seat",
                row -> new Profile(Database.text(row, 1), Database.text(row, 2), true),
                run);
    }

    static Replay replay(Database database, long run) throws SQLException {
        List<byte[]> start = data(database, Schema.Table.REPLAYS, "", run);
        if (start.isEmpty()) {
            throw new Failure("this run's replay is not kept");
        }
        Replay replay = ReplayFile.decode(start.get(0), data(database, Schema.Table.CHUNKS, " ORDER BY steps", run));
        // The entry's name counts, as the owner may have changed it.
        List<String> name = database.query("SELECT player FROM runs WHERE id = ?", row -> Database.text(row, 1), run);
        return name.isEmpty() ? replay : replay.withPlayer(name.get(0));
    }

    private static List<byte[]> data(Database database, Schema.Table table, String order, long run)
            throws SQLException {
        return database.query(
                table.select() + " WHERE run = ?" + order,
                row -> table.read(row)[2] instanceof byte[] bytes ? bytes : new byte[0],
                run);
    }

    /** Returns the digests of the JARs that replays were made on. Every format has this column. */
    static List<String> jars(Database database) throws SQLException {
        return database.query("SELECT DISTINCT jar FROM replays", row -> Database.text(row, 1));
    }
}
