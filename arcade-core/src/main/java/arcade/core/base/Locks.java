package arcade.core.base;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** A lock between cabinets. The system gives a lock up however its process ends. */
public final class Locks {
    private static final long TIMEOUT_NANOS = 3_000_000_000L;

    private Locks() {}

    /** Locks a file, which it creates if need be, until the channel is closed. It waits a few seconds at most. */
    public static FileChannel take(Path file) throws IOException {
        FileChannel channel = Disk.open(file);
        try {
            for (long start = System.nanoTime(); !tryLock(channel); LockSupport.parkNanos(5_000_000)) {
                if (System.nanoTime() - start > TIMEOUT_NANOS) {
                    throw new IOException("another cabinet keeps it locked");
                }
            }
            return channel;
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }
}
