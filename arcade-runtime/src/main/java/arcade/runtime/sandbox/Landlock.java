package arcade.runtime.sandbox;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A set of Landlock rules: the only files that a thread may open once it has been restricted, and with it every thread
 * and process that it starts. Most kernels cannot restrict threads that already run, such as a JVM's
 * finaliser, so the thread that starts a game's process is restricted instead.
 */
public final class Landlock implements AutoCloseable {
    private static final long EXECUTE = 1;
    private static final long WRITE_FILE = 2;
    private static final long READ_FILE = 4;
    private static final long READ_DIR = 8;

    private static final int CREATE_RULESET_VERSION = 1;
    private static final int RULE_PATH_BENEATH = 1;
    private static final int AT_FDCWD = -100;
    private static final int O_PATH_CLOEXEC = 012000000;

    /** What may be done with a file, or with all that is under a folder. */
    public enum Access {
        /** Reading a file whose name is known. */
        READ(READ_FILE),
        LIST(READ_DIR),
        /** Reading, listing and executing. */
        RUN(READ_FILE | READ_DIR | EXECUTE),
        READ_WRITE(READ_FILE | WRITE_FILE);

        private final long rights;

        Access(long rights) {
            this.rights = rights;
        }
    }

    private final Kernel kernel;
    private final long ruleset;

    /** Makes a set that allows nothing. */
    public Landlock(Kernel kernel) throws IOException {
        this.kernel = kernel;
        // Version 1 has 13 rights to files. Versions 2, 3 and 5 add one each.
        long version = version(kernel);
        long rights = 13 + (version >= 5 ? 3 : Math.min(version - 1, 2));
        ruleset = kernel.call(Syscall.LANDLOCK_CREATE_RULESET, Kernel.memory(8).putLong((1L << rights) - 1), 8);
        if (ruleset < 0) {
            throw Kernel.refused(Syscall.LANDLOCK_CREATE_RULESET);
        }
    }

    public static boolean isAvailable(Kernel kernel) {
        return version(kernel) >= 1;
    }

    private static long version(Kernel kernel) {
        return kernel.call(Syscall.LANDLOCK_CREATE_RULESET, 0, 0, CREATE_RULESET_VERSION);
    }

    /** Adds a rule for what a path leads to now. Returns false if there is nothing there. */
    public boolean allow(Path path, Access access) throws IOException {
        long file = kernel.call(Syscall.OPENAT, AT_FDCWD, Kernel.string(path.toString()), O_PATH_CLOEXEC);
        if (file < 0) {
            return false;
        }
        try {
            long rights = Files.isDirectory(path) ? access.rights : access.rights & ~READ_DIR;
            ByteBuffer rule = Kernel.memory(12).putLong(rights).putInt((int) file);
            kernel.require(Syscall.LANDLOCK_ADD_RULE, ruleset, RULE_PATH_BENEATH, rule);
            return true;
        } finally {
            kernel.call(Syscall.CLOSE, file);
        }
    }

    /** Applies the rules to the calling thread, for good. */
    public void restrictThisThread() throws IOException {
        kernel.dropNewPrivileges();
        kernel.require(Syscall.LANDLOCK_RESTRICT_SELF, ruleset);
    }

    @Override
    public void close() {
        kernel.call(Syscall.CLOSE, ruleset);
    }
}
