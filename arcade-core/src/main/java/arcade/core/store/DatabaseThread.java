package arcade.core.store;

import arcade.core.base.Disk;
import arcade.core.base.Failure;
import arcade.core.base.Home;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Runs reads and writes in order, on a thread of its own. A write that the disk refuses stays queued, and is tried
 * again every second and at closing. Meanwhile a copy in memory, which gets the queued writes too, answers the reads.
 */
final class DatabaseThread implements AutoCloseable {
    private record Write<T>(Database.Work<T> work, CompletableFuture<T> result, boolean quiet) {
        void commit(DatabaseFile file) throws IOException, SQLException {
            try {
                result.complete(file.write(work));
            } catch (RuntimeException refused) {
                result.completeExceptionally(refused);
            }
        }
    }

    private final Home home;
    private final DatabaseFile file;
    private final Consumer<String> notices;
    private final ScheduledExecutorService thread;
    private final Deque<Write<?>> queued = new ArrayDeque<>();
    private final AtomicLong changes = new AtomicLong();
    private @Nullable Database copy;
    private boolean readable = true;
    private boolean warned;

    /** Why the file cannot be written, or empty. */
    private volatile String trouble = "";

    DatabaseThread(Home home, DatabaseFile file, ScheduledExecutorService thread, Consumer<String> notices) {
        this.thread = thread;
        this.home = home;
        this.file = file;
        this.notices = notices;
    }

    <T> CompletableFuture<T> read(Database.Work<T> work) {
        return CompletableFuture.supplyAsync(() -> answer(work), thread);
    }

    private <T> T answer(Database.Work<T> work) {
        try {
            SqliteLibrary.load(home);
            if (copy == null) {
                try {
                    return file.read(work);
                } catch (IOException | SQLException e) {
                    failOver(e);
                }
            }
            return work.run(Objects.requireNonNull(copy));
        } catch (IOException | SQLException e) {
            trouble = why(e);
            readable = false;
            throw new Failure("the scores cannot be read: " + trouble, e);
        }
    }

    /** The result comes once the transaction is on the disk, and never if that stays full. */
    <T> CompletableFuture<T> write(Database.Work<T> work) {
        return queue(new Write<>(work, new CompletableFuture<>(), false));
    }

    /** Does the same without counting as a change, for writes so frequent that every screen would keep asking again. */
    <T> CompletableFuture<T> writeQuietly(Database.Work<T> work) {
        return queue(new Write<>(work, new CompletableFuture<>(), true));
    }

    private <T> CompletableFuture<T> queue(Write<T> write) {
        thread.execute(() -> {
            queued.add(write);
            if (copy == null) {
                flush();
            } else {
                applyToCopy(write);
            }
            warn();
        });
        return write.result();
    }

    /** Runs something on this thread, in order with the reads and writes. */
    void execute(Runnable action) {
        thread.execute(action);
    }

    /** Counts a change to something else that reads depend on. */
    void noteChange() {
        changes.incrementAndGet();
    }

    /** Runs something once the writes that are queued now are on the disk. On this thread only. */
    void afterWrites(Runnable action) {
        Write<?> last = queued.peekLast();
        if (last == null) {
            action.run();
        } else {
            var unused = last.result().whenComplete((result, failure) -> action.run());
        }
    }

    private void flush() {
        try {
            SqliteLibrary.load(home);
            if (queued.isEmpty()) {
                file.read(Schema::version);
            }
            boolean quiet = copy == null && !queued.isEmpty();
            for (; !queued.isEmpty(); queued.remove()) {
                quiet &= queued.element().quiet();
                queued.element().commit(file);
            }
            closeCopy();
            trouble = "";
            readable = true;
            warned = false;
            changes.addAndGet(quiet ? 0 : 1);
        } catch (IOException | SQLException e) {
            failOver(e);
        }
    }

    private void failOver(Exception cause) {
        trouble = why(cause);
        file.close();
        if (!thread.isShutdown()) {
            var unused = thread.schedule(this::flush, 1, TimeUnit.SECONDS);
        }
        if (copy == null && !thread.isShutdown() && SqliteLibrary.isLoaded()) {
            copy = openCopy();
            queued.forEach(this::applyToCopy);
        }
    }

    private Database openCopy() {
        try {
            return file.copyInMemory();
        } catch (SQLException unreadable) {
            readable = false;
            warn();
        }
        try {
            Database empty = Database.inMemory();
            Schema.create(empty);
            return empty;
        } catch (SQLException e) {
            throw new IllegalStateException("a database in memory needs no disk", e);
        }
    }

    private void applyToCopy(Write<?> write) {
        try {
            Objects.requireNonNull(copy).transaction(write.work());
            changes.incrementAndGet();
        } catch (SQLException | RuntimeException e) {
            LoggerFactory.getLogger(DatabaseThread.class).debug("A queued write does not apply to the copy", e);
        }
    }

    private String why(Exception cause) {
        return cause instanceof IOException io ? Disk.why(io) : home.database() + ": " + cause.getMessage();
    }

    /** Tells the player, once, if the file cannot be written. On this thread only. */
    void warn() {
        if (!trouble.isEmpty() && !warned) {
            warned = true;
            notices.accept((readable ? "Scores cannot be saved: " : "Scores cannot be saved or read: ") + trouble);
        }
    }

    /** Says whether reads see the user's data. On this thread only. */
    boolean isReadable() {
        return readable;
    }

    boolean isWritable() {
        return trouble.isEmpty();
    }

    long changes() {
        return changes.get();
    }

    private void closeCopy() {
        if (copy != null) {
            copy.close();
            copy = null;
        }
    }

    /** Waits for what has been asked so far, and gives the queued writes a last try. */
    @Override
    public void close() {
        Runnable last = () -> {
            thread.shutdown();
            if (!queued.isEmpty()) {
                flush();
            }
            closeCopy();
            file.close();
            queued.forEach(write -> write.result().completeExceptionally(new Failure(trouble)));
            if (!queued.isEmpty()) {
                notices.accept("The latest scores and progress could not be saved: " + trouble);
            }
        };
        CompletableFuture.runAsync(last, thread).join();
    }
}
