package arcade.core.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.base.Home;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.replay.RunStatus;
import arcade.runtime.step.RunStart;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * The stored data. Every call returns at once and is carried out in order. The database is opened at the first. A
 * write's result comes once it is on the disk, which waits for as long as that is full or locked. Thread-safe.
 */
public final class Store implements AutoCloseable {
    private final Consumer<String> notices;
    private final RunLocks locks;
    private final DatabaseFile file;
    private final DatabaseThread database;
    private final Background background = new Background();
    private final BackupSchedule backupSchedule;
    private volatile Runnable runEnded = () -> {};
    private volatile boolean saved;

    /** Notices come on the store's threads. */
    public Store(Home home, Consumer<String> notices) {
        this.notices = notices;
        locks = new RunLocks(home.data().resolve("runs.lock"));
        Backups backups = new Backups(home);
        file = new DatabaseFile(home, backups, notices);
        database = new DatabaseThread(home, file, background.queue("store"), notices);
        backupSchedule = new BackupSchedule(home, backups, database, background.queue("backup"));
    }

    /** Returns a number that grows whenever this store has written something, other than the latest second of a run. */
    public long changes() {
        return database.changes();
    }

    public Profiles profiles() {
        return new Profiles(database, () -> saved = true);
    }

    /** Says whether writes reach the disk. If not, they are queued. */
    public boolean isWritable() {
        return database.isWritable();
    }

    /** Has a listener called, on the store's thread, as a run is ended. What it then asks of the store sees the end. */
    public void whenRunEnds(Runnable listener) {
        runEnded = listener;
    }

    /**
     * Reads the whole database, unless it is large, and repairs any damage. The result says whether the user's data can be
     * read at all.
     */
    public CompletableFuture<Boolean> check() {
        return backupSchedule.check(false);
    }

    /**
     * Checks and backs up the database without holding up other calls: now, and every ten minutes if it has changed. Closing
     * leaves a large one's check to the next launch.
     */
    public CompletableFuture<?> startBackups() {
        return backupSchedule.start();
    }

    /**
     * Returns what a new run starts from. If the database cannot be read, that is a fresh start.
     *
     * @param afterChoice whether to return nothing while the profile has a conflict to resolve
     */
    public CompletableFuture<Optional<RunStart>> start(
            ScoreTable table, Profile profile, long seed, boolean afterChoice) {
        return database.read(db -> {
                    database.warn();
                    OptionalLong best = ScoreQueries.best(db, table, 1).stream()
                            .mapToLong(RunRecord::score)
                            .findAny();
                    RunStart start = new RunStart(
                            seed, best, ProgressQueries.load(db, table.game(), profile.id()), table.choice());
                    return afterChoice && !conflicts(db, profile).isEmpty()
                            ? Optional.<RunStart>empty()
                            : Optional.of(start);
                })
                .exceptionally(failure -> {
                    notices.accept(Failure.explain(failure));
                    return Optional.of(RunStart.fresh(seed).with(table.choice()));
                });
    }

    public CompletableFuture<Map<String, String>> progress(String game, String profile) {
        return database.read(db -> ProgressQueries.load(db, game, profile));
    }

    /** Stores a run, which this cabinet then owns until it is released. If the result is false, save it whole next. */
    public CompletableFuture<Boolean> save(Save save) {
        database.execute(() -> locks.claim(save.run().id()));
        return database.writeQuietly(db -> save(db, save));
    }

    /** Does the same, and returns the run's place from the same transaction, so that a place means that it is stored. */
    public CompletableFuture<Ranking> saveAndRank(Save save) {
        database.execute(() -> locks.claim(save.run().id()));
        return database.write(db -> {
            save(db, save);
            return ScoreQueries.ranking(db, save.run());
        });
    }

    private boolean save(Database db, Save save) throws SQLException {
        saved = true;
        ProgressQueries.save(db, save.run(), save.progress());
        if (save.run().state() != RunRecord.State.OPEN) {
            runEnded.run();
        }
        return save.kind() == Save.Kind.PROGRESS_ONLY || RunQueries.save(db, save);
    }

    /** Lets any cabinet continue the run, if it is open. */
    public void release(long run) {
        database.execute(() -> {
            locks.leave(run);
            database.afterWrites(() -> locks.releaseIfLeft(run));
            database.noteChange();
        });
    }

    /** Returns the best runs of a table. */
    public CompletableFuture<List<RunRecord>> best(ScoreTable table, int limit) {
        return database.read(db -> ScoreQueries.best(db, table, limit));
    }

    /** Does the same for the runs that were last played at or after a time. */
    public CompletableFuture<List<RunRecord>> bestSince(ScoreTable table, Instant since, int limit) {
        return database.read(db -> ScoreQueries.bestSince(db, table, since, limit));
    }

    /** Returns the runs that rank next after one, best first. */
    public CompletableFuture<List<RunRecord>> below(RunRecord run, int limit) {
        return database.read(db -> ScoreQueries.below(db, run, limit));
    }

    /** Enters a verified replay from a file in a table, and returns its place. That is empty if it has been added before. */
    public CompletableFuture<Optional<Ranking>> add(ScoreTable table, Replay replay) {
        RunStatus end = replay.end();
        // The id follows from the run alone, so that another name on the file does not enter it again.
        String identity = replay.game() + " " + replay.start().seed() + " " + end.steps() + " " + end.hash();
        long id = UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).getLeastSignificantBits() & ((1L << 53) - 1);
        RunRecord run = new RunRecord(
                id,
                table,
                "",
                replay.player(),
                end.score(),
                end.steps(),
                Instant.now(),
                end.over() ? RunRecord.State.OVER : RunRecord.State.LEFT,
                true,
                true,
                true,
                true);
        Save save = new Save(
                run,
                List.of(),
                Optional.empty(),
                Save.Kind.WHOLE,
                replay.jar(),
                () -> ReplayFile.encode(replay),
                new Save.Progress(Map.of(), Map.of(), id));
        return correct(db -> {
            if (db.exists("SELECT 1 FROM runs WHERE id = ?", id)) {
                return Optional.empty();
            }
            RunQueries.save(db, save);
            RunQueries.setVerified(db, run, true);
            return Optional.of(ScoreQueries.ranking(db, run));
        });
    }

    /** Returns the tables that have scores: by game, and within a game the normal ones first. */
    public CompletableFuture<List<ScoreTable>> tables() {
        return database.read(ScoreQueries::tables);
    }

    /** Takes a score out of its table. This and the other corrections end in a {@link Failure} if there is no such score. */
    public CompletableFuture<Removal> remove(long run) {
        return correct(db -> OwnerQueries.remove(db, run));
    }

    /** Takes all of a game's scores out of their tables. */
    public CompletableFuture<Removal> reset(String game) {
        return correct(db -> OwnerQueries.reset(db, game));
    }

    /** Undoes a removal, by its number or a score's id, and returns how many scores are back. */
    public CompletableFuture<Integer> restore(long number) {
        return correct(db -> {
            runEnded.run();
            return OwnerQueries.restore(db, number);
        });
    }

    /** Changes the name on a score and on its replay, and returns the former one. */
    public CompletableFuture<String> rename(long run, String name) {
        return correct(db -> OwnerQueries.rename(db, run, name));
    }

    private <T> CompletableFuture<T> correct(Database.Work<T> work) {
        return database.write(db -> {
            T result = work.run(db);
            saved = true;
            return result;
        });
    }

    /** Returns the removals that have not been undone, the latest first. */
    public CompletableFuture<List<Removal>> removals() {
        return database.read(OwnerQueries::removals);
    }

    /** Says whether the database can be read and has no run. */
    public CompletableFuture<Boolean> isKnownEmpty() {
        return database.read(db -> database.isReadable() && !db.exists("SELECT 1 FROM runs LIMIT 1"));
    }

    /** Returns the games that have been played, the most played first. */
    public CompletableFuture<List<Plays>> plays() {
        return database.read(OwnerQueries::plays);
    }

    /** Returns who had a shared run's seats, in order, and then any whose seat another has taken. */
    public CompletableFuture<List<Profile>> seats(long run) {
        return database.read(db -> RunQueries.seats(db, run));
    }

    /** Returns a profile's runs that can be continued, the latest first. */
    public CompletableFuture<List<RunRecord>> suspended(Profile profile) {
        return database.read(db -> suspended(db, profile));
    }

    private List<RunRecord> suspended(Database db, Profile profile) throws SQLException {
        List<RunRecord> open = RunQueries.open(db, profile.id());
        open.removeIf(run -> !run.hasReplay() || !locks.isFree(run.id()));
        return open;
    }

    /** Takes a suspended run to continue it. It must then be released. */
    public CompletableFuture<Replay> claim(long run) {
        return database.read(db -> {
            if (!RunQueries.isOpen(db, run)) {
                throw new Failure("this run has ended");
            } else if (!locks.claim(run)) {
                throw new Failure("another cabinet is playing this run");
            }
            try {
                return RunQueries.replay(db, run);
            } catch (SQLException | Failure e) {
                locks.release(run);
                throw e;
            }
        });
    }

    /** Ends a suspended run, which keeps its score and replay. One that is being played is left alone. */
    public void end(long run) {
        var unused = database.write(db -> locks.isFree(run) && end(db, run));
    }

    private boolean end(Database db, long run) throws SQLException {
        runEnded.run();
        return RunQueries.end(db, run);
    }

    /** Ends all but the latest suspended runs that a profile has of a game, and returns those that it ended. */
    public CompletableFuture<List<RunRecord>> endAllBut(int kept, String game, Profile profile) {
        return database.write(db -> {
            List<RunRecord> older = suspended(db, profile).stream()
                    .filter(run -> run.game().equals(game))
                    .skip(kept)
                    .toList();
            for (RunRecord run : older) {
                end(db, run.id());
            }
            return older;
        });
    }

    /** Returns the progress that waits for a profile's choice. */
    public CompletableFuture<List<Conflict>> conflicts(Profile profile) {
        return database.read(db -> conflicts(db, profile));
    }

    private List<Conflict> conflicts(Database db, Profile profile) throws SQLException {
        List<Conflict> conflicts = ProgressQueries.conflicts(db, profile.id());
        conflicts.removeIf(conflict -> !locks.isFree(conflict.run()));
        return conflicts;
    }

    /** Keeps either that run's progress or the stored one, and drops the other. */
    public void resolve(Conflict conflict, boolean keepRuns) {
        var unused = database.write(db -> {
            saved = true;
            ProgressQueries.resolve(db, conflict.run(), keepRuns);
            return true;
        });
    }

    public CompletableFuture<Replay> replay(long run) {
        return database.read(db -> RunQueries.replay(db, run));
    }

    /** Returns the runs that have ended and await verification. */
    public CompletableFuture<List<RunRecord>> unverified() {
        return database.read(RunQueries::unverified);
    }

    /** Stores whether a run verified, and then drops the replays that are no longer wanted. */
    public CompletableFuture<Boolean> judge(RunRecord run, boolean verified) {
        return database.write(db -> {
            RunQueries.setVerified(db, run, verified);
            ScoreQueries.prune(db, run.table());
            return true;
        });
    }

    /** Returns the digests of the JARs that the database and its kept copies refer to, if all of them can be read. */
    public CompletableFuture<Optional<Set<String>>> jars() {
        return database.read(db -> {
            Set<String> jars = new HashSet<>(RunQueries.jars(db));
            Optional<List<Path>> kept = isWritable() ? file.keptFiles() : Optional.empty();
            for (Path other : kept.orElse(List.of())) {
                try (Database copy = Database.readOnly(other)) {
                    jars.addAll(RunQueries.jars(copy));
                } catch (SQLException unreadable) {
                    return Optional.empty();
                }
            }
            return kept.map(files -> jars);
        });
    }

    /** Waits for what has been asked so far, and backs it up. */
    @Override
    public void close() {
        if (backupSchedule.isStopped()) {
            return;
        }
        backupSchedule.stop();
        database.close();
        background.close();
        locks.close();
        if (saved) {
            backupSchedule.backUpAtClose();
        }
    }
}
