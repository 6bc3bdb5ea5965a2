package arcade.core.store;

import arcade.api.Storage;
import arcade.core.home.Failure;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.runtime.step.RunStart;
import arcade.runtime.wire.In;
import arcade.runtime.wire.Out;
import arcade.runtime.wire.RunCodec;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The queries on what a run starts from and leaves behind: its row, its replay and its game's storage. */
final class Records {
    private final Database database;

    Records(Database database) {
        this.database = database;
    }

    void save(Save save) throws SQLException {
        Run run = save.run();
        database.execute("INSERT OR REPLACE INTO games VALUES (?, ?)", run.game(), save.lowestScoreWins());
        database.execute(
                "INSERT OR REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
                run.id(),
                run.game(),
                run.player(),
                run.score(),
                run.steps(),
                run.played().toEpochMilli(),
                run.state().name(),
                run.competes(),
                run.ranked(),
                run.rewound());
        if (!run.hasReplay()) {
            database.execute("DELETE FROM stretches WHERE run = ?", run.id());
            database.execute("DELETE FROM replays WHERE run = ?", run.id());
        } else if (save.whole()) {
            replace(run.id(), save.jar(), save.replay().get());
        } else if (database.query("SELECT 1 FROM replays WHERE run = ?", row -> true, run.id())
                .isEmpty()) {
            // The database is new since the last save. After a failed save, the next is whole.
            throw new Failure("the start of this run is not stored");
        } else {
            database.execute(
                    "INSERT INTO stretches VALUES (?, ?, ?)",
                    run.id(),
                    run.steps(),
                    save.replay().get());
        }
        if (!save.storage().equals(save.storageBefore())) {
            saveStorage(save);
        }
    }

    private void replace(long run, String jar, byte[] replay) throws SQLException {
        database.execute("DELETE FROM stretches WHERE run = ?", run);
        database.execute("INSERT OR REPLACE INTO replays VALUES (?, ?, ?)", run, jar, replay);
    }

    /** Ends a suspended run. One whose cabinet was killed is still in stretches, which are joined here. */
    void end(long run) throws SQLException {
        database.execute("UPDATE runs SET state = 'LEFT' WHERE id = ? AND state = 'OPEN'", run);
        try {
            Replay replay = replay(run);
            replace(run, replay.jar(), ReplayFile.encode(replay));
        } catch (Failure unreadable) {
            database.execute("DELETE FROM stretches WHERE run = ?", run);
        }
    }

    /** A resumed run must not undo what later runs have stored, so only the keys that it changed are written. */
    private void saveStorage(Save save) throws SQLException {
        Run run = save.run();
        Map<String, String> merged = storage(run.game(), run.player());
        merged.keySet()
                .removeIf(key ->
                        save.storageBefore().containsKey(key) && !save.storage().containsKey(key));
        save.storage().forEach((key, value) -> {
            if (!value.equals(save.storageBefore().get(key))) {
                merged.put(key, value);
            }
        });
        Out out = new Out();
        RunCodec.writeStorage(out, RunStart.bytesOf(merged) > Storage.MAX_BYTES ? save.storage() : merged);
        database.execute(
                "INSERT OR REPLACE INTO storage VALUES (?, ?, ?)", run.game(), run.player(), out.toByteArray());
    }

    Map<String, String> storage(String game, String player) throws SQLException {
        List<Map<String, String>> found = database.query(
                "SELECT data FROM storage WHERE game = ? AND player = ?",
                row -> In.read(ByteBuffer.wrap(row.getBytes(1)), RunCodec::readStorage),
                game,
                player);
        return found.isEmpty() ? new TreeMap<>() : found.get(0);
    }

    Replay replay(long run) throws SQLException {
        List<byte[]> parts = database.query(
                "SELECT data, -1 FROM replays WHERE run = ?1 UNION ALL SELECT data, steps FROM stretches WHERE run = ?1 ORDER BY 2",
                row -> row.getBytes(1),
                run);
        if (parts.isEmpty()) {
            throw new Failure("this run's replay is not kept");
        }
        return ReplayFile.decode(parts.get(0), parts.subList(1, parts.size()));
    }
}
