package arcade.core.store;

import arcade.core.base.Home;
import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** Decides when the database is checked and backed up. A backup has a connection of its own, so it holds up no query. */
final class BackupSchedule {
    private static final int BACKUP_MINUTES = 10;

    /** A larger database takes seconds to check, so nobody is made to wait for that. */
    private static final long MAX_SMALL_BYTES = 32 << 20;

    private final Home home;
    private final Backups backups;
    private final DatabaseThread database;
    private final ScheduledExecutorService thread;
    private volatile boolean stopped;

    BackupSchedule(Home home, Backups backups, DatabaseThread database, ScheduledExecutorService thread) {
        this.home = home;
        this.backups = backups;
        this.database = database;
        this.thread = thread;
    }

    /** Checks the database on the store's thread, which repairs any damage, and says whether it can be read at all. */
    CompletableFuture<Boolean> check(boolean evenIfLarge) {
        return database.read(db -> {
            if (evenIfLarge || !isLarge()) {
                Schema.check(db);
            }
            return database.isReadable();
        });
    }

    private boolean isLarge() {
        return home.database().toFile().length() > MAX_SMALL_BYTES;
    }

    /** The result completes after the first check and backup. */
    CompletableFuture<?> start() {
        var unused = thread.scheduleWithFixedDelay(
                () -> {
                    if (backups.isDue()) {
                        checkAndBackUp();
                    }
                },
                BACKUP_MINUTES,
                BACKUP_MINUTES,
                TimeUnit.MINUTES);
        return database.read(Schema::version).thenRunAsync(this::checkAndBackUp, thread);
    }

    private void checkAndBackUp() {
        if (database.isWritable() && !backUpIfSound()) {
            check(true).join();
            backUpIfSound();
        }
    }

    /** Returns false if the database is damaged. */
    private boolean backUpIfSound() {
        try (Database own = Database.open(home.database())) {
            if (isLarge()) {
                own.stopWhen(() -> stopped);
            }
            Schema.check(own);
            if (backups.isDue()) {
                backups.make(own);
            }
        } catch (SQLException | IOException e) {
            if (e instanceof SQLException sql && Database.isDamage(sql)) {
                return false;
            } else if (!stopped || !isLarge()) {
                LoggerFactory.getLogger(BackupSchedule.class).warn("Could not back up the database: {}", e.toString());
            }
        }
        return true;
    }

    boolean isStopped() {
        return thread.isShutdown();
    }

    /** Waits for a backup that is under way, or interrupts it if the database is large. */
    void stop() {
        stopped = true;
        CompletableFuture.runAsync(thread::shutdown, thread).join();
    }

    /** Makes a last backup on the caller's thread, unless the database is large. */
    void backUpAtClose() {
        if (database.isWritable() && !isLarge()) {
            backUpIfSound();
        }
    }
}
