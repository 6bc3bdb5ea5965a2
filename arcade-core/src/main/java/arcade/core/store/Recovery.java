package arcade.core.store;

import arcade.core.base.Disk;
import arcade.core.base.Printable;
import arcade.core.base.Scratch;
import arcade.core.base.StaleFiles;
import arcade.runtime.wire.MalformedData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/**
 * Fills a new database with all that can be read from a file of any released format. If that file is damaged, the
 * backups supply the rows that it lacks. The file is not changed.
 */
final class Recovery {
    private static final int HEADER_BYTES = 100;
    private static final int PAGE_BYTES = 4096;

    /** Where the header has the number of pages. If that is 0, SQLite goes by the file's length. */
    private static final int PAGE_COUNT_OFFSET = 28;

    private final Database target;
    private final Set<String> lostProgress = new TreeSet<>();
    private final Set<String> restoredProgress = new TreeSet<>();
    private boolean damaged;
    private boolean inBackups;
    private int scores;
    private int scoresFromBackups;

    private Recovery(Database target) {
        this.target = target;
    }

    /** Creates the tables in an empty database, and fills them. */
    static Recovery run(Database target, Path file, List<Path> backups) throws SQLException {
        Recovery recovery = new Recovery(target);
        return target.transaction(unused -> {
            Schema.create(target);
            recovery.fill(file, backups);
            return recovery;
        });
    }

    private void fill(Path file, List<Path> backups) throws SQLException {
        if (!Files.exists(file)) {
            damaged = !backups.isEmpty();
        } else if (!copy(file)) {
            damaged = true;
            copyRepaired(file);
        }
        inBackups = true;
        for (Path backup : damaged ? backups : List.<Path>of()) {
            copy(backup);
        }
        lostProgress.removeAll(restoredProgress);
    }

    /** Copies a file's rows, and says whether its header and schema could be read. */
    private boolean copy(Path file) throws SQLException {
        try (Database source = Database.readOnly(file)) {
            if (Schema.matches(source)) {
                for (Schema.Table table : Schema.Table.values()) {
                    // From a backup, these would come back after they had been settled.
                    if (!inBackups || (table != Schema.Table.CHUNKS && table != Schema.Table.CONFLICTS)) {
                        copy(source, table, table.select(), table::read);
                    }
                }
            } else if (source.exists("SELECT 1 FROM sqlite_schema WHERE name = 'stretches'")) {
                copyFormatOne(source);
            } else {
                return false;
            }
            noteIntegrity(source);
            return true;
        } catch (SQLException e) {
            if (!Database.isDamage(e)) {
                throw e;
            }
            return false;
        }
    }

    private void noteIntegrity(Database source) {
        try {
            damaged = damaged || !Schema.passesIntegrityCheck(source);
        } catch (SQLException unreadable) {
            damaged = true;
        }
    }

    /** Tries a copy with the header of an empty database, and then with its whole first page, which has the schema. */
    private void copyRepaired(Path file) throws SQLException {
        try {
            Path folder = Disk.newFolder(Scratch.folder().resolve(Disk.uniqueName()));
            Path template = Files.createFile(folder.resolve("template"));
            try (Database empty = Database.open(template)) {
                Schema.create(empty);
            }
            byte[] start = Files.readAllBytes(template);
            ByteBuffer.wrap(start).putInt(PAGE_COUNT_OFFSET, 0);
            Path repaired = Files.copy(file, folder.resolve("repaired"));
            for (int length : new int[] {HEADER_BYTES, PAGE_BYTES}) {
                try (FileChannel channel = Disk.open(repaired)) {
                    channel.write(ByteBuffer.wrap(start, 0, length));
                }
                if (copy(repaired)) {
                    break;
                }
            }
            StaleFiles.delete(folder);
        } catch (IOException e) {
            throw new SQLException(Disk.why(e), e);
        }
    }

    private void copyFormatOne(Database source) throws SQLException {
        Set<String> lowestWins = new HashSet<>();
        TolerantScan.run(source, "SELECT id, lowest_wins, rowid FROM games", row -> {
            if (row.getBoolean(2)) {
                lowestWins.add(row.getString(1));
            }
        });
        String runs =
                "SELECT game, 0, '', 1, iif(rewound, 'rewound', 'normal'), NULL, id, score, steps, played, player,"
                        + " player, competes, ranked, state, verified, NULL, rowid FROM runs";
        copy(source, Schema.Table.RUNS, runs, row -> {
            @Nullable Object[] values = Database.values(row, 17);
            values[5] = lowestWins.contains(row.getString(1)) ? ScoreTable.LOWEST : ScoreTable.HIGHEST;
            return values;
        });
        Database.Row<@Nullable Object[]> three = row -> Database.values(row, 3);
        copy(source, Schema.Table.REPLAYS, "SELECT run, jar, data, rowid FROM replays", three);
        copy(source, Schema.Table.CHUNKS, "SELECT run, steps, data, rowid FROM stretches", three);
        copy(source, Schema.Table.PROGRESS, "SELECT game, player, data, rowid FROM storage", three);
        for (String name :
                target.query("SELECT profile FROM runs UNION SELECT profile FROM progress", row -> row.getString(1))) {
            Schema.Table.PROFILES.add(target, name, name, "");
        }
    }

    private void copy(Database source, Schema.Table table, String select, Database.Row<@Nullable Object[]> reader)
            throws SQLException {
        boolean whole = TolerantScan.run(source, select, row -> {
            if (!copyRow(table, row, reader) && !inBackups) {
                damaged = true;
                if (table == Schema.Table.PROGRESS) {
                    lostProgress.add(String.valueOf(row.getString(1)));
                }
            }
        });
        damaged |= !whole;
    }

    /** Says whether the row was sound and new. */
    private boolean copyRow(Schema.Table table, ResultSet row, Database.Row<@Nullable Object[]> reader)
            throws SQLException {
        try {
            @Nullable Object[] values = reader.read(row);
            if (table == Schema.Table.PROGRESS) {
                var unused = ProgressQueries.decode(values[2]);
            }
            if (!table.add(target, values)) {
                return false;
            }
        } catch (IllegalArgumentException | MalformedData e) {
            return false;
        } catch (SQLException e) {
            if (e.getErrorCode() != SQLiteErrorCode.SQLITE_CONSTRAINT.code
                    && e.getErrorCode() != SQLiteErrorCode.SQLITE_MISMATCH.code) {
                throw e;
            }
            return false;
        }
        if (table == Schema.Table.RUNS) {
            scores++;
            scoresFromBackups += inBackups ? 1 : 0;
        } else if (table == Schema.Table.PROGRESS && inBackups) {
            restoredProgress.add(row.getString(1));
        }
        return true;
    }

    boolean foundDamage() {
        return damaged;
    }

    /** Says what was recovered, for the player. */
    String summary() {
        return (scores == 1 ? "1 score is" : scores + " scores are") + " recovered"
                + (scoresFromBackups == 0 ? "." : ", " + scoresFromBackups + " from a backup.")
                + progress(restoredProgress, "is from a backup")
                + progress(lostProgress, "is lost");
    }

    private static String progress(Set<String> games, String fate) {
        String named = games.size() > 3 ? games.size() + " games" : Printable.line(String.join(", ", games));
        return games.isEmpty() ? "" : " The saved progress in " + named + " " + fate + ".";
    }
}
