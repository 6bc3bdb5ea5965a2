package arcade.core.store;

import arcade.core.base.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which runs are being played. A cabinet owns a run by locking the byte at its id in one file, so the system gives the
 * run up however that cabinet ends.
 */
final class RunLocks implements AutoCloseable {
    private final Path file;
    private final Map<Long, Optional<FileLock>> held = new HashMap<>();
    /** Runs that this cabinet has left, but keeps from others until their last save is on the disk. */
    private final Set<Long> left = new HashSet<>();

    private @Nullable FileChannel channel;

    RunLocks(Path file) {
        this.file = file;
    }

    /** Takes a run, unless this or another cabinet has it. */
    boolean claim(long run) {
        if (held.containsKey(run)) {
            return left.remove(run);
        }
        try {
            if (channel == null) {
                channel = Disk.open(file);
            }
            FileLock lock = channel.tryLock(run, 1, false);
            if (lock != null) {
                held.put(run, Optional.of(lock));
            }
            return lock != null;
        } catch (OverlappingFileLockException taken) {
            return false;
        } catch (IOException readOnly) {
            // Where nothing can be written, no other cabinet can spoil the run either.
            held.put(run, Optional.empty());
            return true;
        }
    }

    /** Frees a run for this cabinet alone. */
    void leave(long run) {
        if (held.containsKey(run)) {
            left.add(run);
        }
    }

    /** Frees a run for all, unless it has been claimed again since it was left. */
    void releaseIfLeft(long run) {
        if (left.remove(run)) {
            release(run);
        }
    }

    void release(long run) {
        Optional<FileLock> lock = held.remove(run);
        try {
            if (lock != null && lock.isPresent()) {
                lock.get().release();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isFree(long run) {
        if (left.contains(run)) {
            return true;
        }
        boolean free = claim(run);
        if (free) {
            release(run);
        }
        return free;
    }

    @Override
    public void close() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
