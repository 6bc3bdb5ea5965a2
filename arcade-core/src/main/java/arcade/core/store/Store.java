package arcade.core.store;

import arcade.core.home.Background;
import arcade.core.home.Failure;
import arcade.core.home.Home;
import arcade.core.replay.Replay;
import arcade.runtime.step.RunStart;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The stored data. Every call returns at once and is carried out, in order, on the store's own thread, which also opens
 * the database at the first call. A failure is reported as a notice, and fails that call's result.
 */
public final class Store implements AutoCloseable {
    /** A run's place in its table, with the top of that table. The rank is 0 for a run that has none. */
    public record Placing(Run run, int rank, List<Run> top, boolean saved) {}

    /** How many runs the top of a table has in a {@link Placing}. */
    public static final int PLACING_ROWS = 5;

    private final Home home;
    private final Path file;
    private final Consumer<String> notices;
    private final Owners owners;
    private final ExecutorService thread = Background.queue("store");
    private final AtomicLong changes = new AtomicLong();
    private volatile Runnable runEnded = () -> {};
    private @Nullable Database database;
    private String lastFailure = "";

    /** Notices come on the store's thread. */
    public Store(Home home, Consumer<String> notices) {
        this.home = home;
        this.notices = notices;
        file = home.data().resolve("arcade.db");
        owners = new Owners(home.data().resolve("runs.lock"));
    }

    /** Returns a number that grows whenever this store has written something. */
    public long changes() {
        return changes.get();
    }

    /** Has a listener called, on the store's thread, as a run is ended. What it then asks of the store sees the end. */
    public void whenRunEnds(Runnable listener) {
        runEnded = listener;
    }

    /** Returns what a new run starts from. If the database fails, that is a fresh start. */
    public CompletableFuture<RunStart> start(String game, String player, long seed) {
        thread.execute(this::tryToLeaveStandIn);
        return call(db -> {
                    List<Run> best = new Scores(db, game).table(false, 1);
                    OptionalLong score = best.isEmpty()
                            ? OptionalLong.empty()
                            : OptionalLong.of(best.get(0).score());
                    return new RunStart(seed, score, new Records(db).storage(game, player));
                })
                .exceptionally(failure -> RunStart.fresh(seed));
    }

    /** Stores a run, which this cabinet then owns until it is released. */
    public CompletableFuture<?> save(Save save) {
        return write(db -> save(db, save));
    }

    /** Does the same, and returns the run's place from the same transaction, so that a place means that it is stored. */
    public CompletableFuture<Placing> saveAndPlace(Save save) {
        return write(db -> place(db, save(db, save)));
    }

    private Run save(Database db, Save save) throws SQLException {
        owners.claim(save.run().id());
        new Records(db).save(save);
        if (save.run().state() != Run.State.OPEN) {
            runEnded.run();
        }
        return save.run();
    }

    /** Lets any cabinet continue the run, if it is open. */
    public void release(long run) {
        thread.execute(() -> {
            owners.release(run);
            changes.incrementAndGet();
        });
    }

    private static Placing place(Database db, Run run) throws SQLException {
        Scores scores = new Scores(db, run.game());
        return new Placing(
                run, run.ranked() ? scores.rank(run) : 0, scores.table(run.rewound(), PLACING_ROWS), db.isLasting());
    }

    /** Returns the best runs of a game, clean or rewound. */
    public CompletableFuture<List<Run>> table(String game, boolean rewound, int limit) {
        return call(db -> new Scores(db, game).table(rewound, limit));
    }

    /** Returns whether the user's database is in use, and not a stand-in for it. */
    public CompletableFuture<Boolean> isUsable() {
        return call(Database::isLasting);
    }

    /** Returns the ids of the games that have been played. */
    public CompletableFuture<List<String>> games() {
        return call(db -> db.query("SELECT id FROM games ORDER BY id", row -> row.getString(1)));
    }

    /** Returns a player's runs that can be continued, the latest first. */
    public CompletableFuture<List<Run>> suspended(String player) {
        return call(db -> {
            String sql =
                    Scores.SELECT + "WHERE verified IS NULL AND state = 'OPEN' AND player = ? ORDER BY played DESC";
            List<Run> open = db.query(sql, Scores::read, player);
            open.removeIf(run -> !run.hasReplay() || !owners.isFree(run.id()));
            return open;
        });
    }

    /** Takes a suspended run to continue it. It must then be released. */
    public CompletableFuture<Replay> claim(long run) {
        return call(db -> {
            claimOpen(db, run);
            return new Records(db).replay(run);
        });
    }

    /** Ends a suspended run, which keeps its score. One that another cabinet has taken meanwhile is left alone. */
    public void end(long run) {
        var unused = write(db -> {
            claimOpen(db, run);
            try {
                new Records(db).end(run);
                runEnded.run();
            } finally {
                owners.release(run);
            }
            return true;
        });
    }

    private void claimOpen(Database db, long run) throws SQLException {
        if (!owners.claim(run)) {
            throw new Failure("another cabinet is playing this run");
        } else if (db.query("SELECT 1 FROM runs WHERE id = ? AND state = 'OPEN'", row -> true, run)
                .isEmpty()) {
            owners.release(run);
            throw new Failure("this run has ended");
        }
    }

    public CompletableFuture<Replay> replay(long run) {
        return call(db -> new Records(db).replay(run));
    }

    /** Returns the runs that have ended and await their verdict. */
    public CompletableFuture<List<Run>> unverified() {
        return call(db -> db.query(Scores.SELECT + "WHERE verified IS NULL AND state <> 'OPEN'", Scores::read));
    }

    /** Stores a run's verdict, and then drops the replays that are no longer wanted. */
    public CompletableFuture<?> judge(Run run, boolean verified) {
        return write(db -> {
            db.execute("UPDATE runs SET verified = ? WHERE id = ? AND steps = ?", verified, run.id(), run.steps());
            new Scores(db, run.game()).prune();
            return true;
        });
    }

    /** Returns the digests of the JARs that stored replays need. */
    public CompletableFuture<List<String>> jars() {
        return call(db -> db.query("SELECT DISTINCT jar FROM replays", row -> row.getString(1)));
    }

    private <T> CompletableFuture<T> write(Database.Work<T> work) {
        return call(db -> {
            T result = db.transaction(work);
            changes.incrementAndGet();
            lastFailure = "";
            return result;
        });
    }

    private <T> CompletableFuture<T> call(Database.Work<T> work) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return withRepair(work);
                    } catch (SQLException | IOException e) {
                        String failure = "Scores cannot be saved or read: " + file + ": " + e.getMessage();
                        if (!failure.equals(lastFailure)) {
                            lastFailure = failure;
                            notices.accept(failure);
                        }
                        throw new Failure(failure, e);
                    }
                },
                thread);
    }

    /** Damage can lie in a page that opening never reads. The work is then done on a new database. */
    private <T> T withRepair(Database.Work<T> work) throws SQLException, IOException {
        Database open = database();
        try {
            return work.run(open);
        } catch (SQLException e) {
            if (!Database.isDamage(e)) {
                throw e;
            }
            database = null;
            open.setAside(notices);
            return work.run(database());
        }
    }

    private Database database() throws SQLException {
        if (database != null && database.isDisplaced()) {
            database.close();
            database = null;
        }
        if (database == null) {
            SqliteLibrary.provide(home);
            Database opened = Database.open(file, notices);
            database = opened != null ? opened : Database.standIn();
        }
        return database;
    }

    /** A disk that was full or busy at the start need not stay so. */
    private void tryToLeaveStandIn() {
        Database standIn = database;
        Database opened = standIn == null || standIn.isLasting() ? null : Database.open(file, notices);
        if (standIn != null && opened != null) {
            database = opened;
            try {
                standIn.close();
            } catch (SQLException e) {
                LoggerFactory.getLogger(Store.class).warn("Could not close the stand-in database", e);
            }
        }
    }

    /** Waits for what has been asked so far. */
    @Override
    public void close() {
        CompletableFuture.runAsync(this::disconnect, thread).join();
        thread.shutdown();
    }

    private void disconnect() {
        try (owners) {
            if (database != null) {
                database.close();
            }
        } catch (SQLException | IOException e) {
            LoggerFactory.getLogger(Store.class).warn("Could not close the database", e);
        }
    }
}
