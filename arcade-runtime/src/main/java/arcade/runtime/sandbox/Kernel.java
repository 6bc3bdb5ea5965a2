package arcade.runtime.sandbox;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Makes Linux system calls. Thread-safe. */
public final class Kernel {
    private static final AtomicReference<@Nullable Kernel> LOADED = new AtomicReference<>();
    private static final int PR_SET_NO_NEW_PRIVS = 38;

    /** The encoding of file names. */
    private static final Charset NAMES = Charset.forName(System.getProperty("sun.jnu.encoding"));

    final Architecture architecture = Architecture.current().orElseThrow();
    private final NativeCalls calls;
    private final long syscall;

    private Kernel(NativeCalls calls) {
        this.calls = calls;
        ByteBuffer name = string("syscall");
        try {
            syscall = calls.function(calls.address(name));
        } finally {
            Reference.reachabilityFence(name);
        }
    }

    /**
     * Returns this process's instance. The first call loads this copy of LWJGL's native library.
     *
     * @throws UnsatisfiedLinkError if the system cannot load it
     */
    public static synchronized Kernel load(Path library) throws IOException {
        Kernel kernel = LOADED.get();
        if (kernel == null) {
            kernel = new Kernel(NativeLoader.load(library));
            LOADED.set(kernel);
        }
        return kernel;
    }

    /** Returns zeroed memory to pass to a call. */
    static ByteBuffer memory(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }

    static ByteBuffer string(String text) {
        byte[] bytes = text.getBytes(NAMES);
        return memory(bytes.length + 1).put(bytes);
    }

    long address(ByteBuffer memory) {
        return calls.address(memory);
    }

    /** Makes a call with up to five numbers or pieces of {@link #memory}, and returns its result, or -1. */
    long call(Syscall call, Object... arguments) {
        long[] words = new long[6];
        words[0] = call.number(architecture);
        for (int i = 0; i < arguments.length; i++) {
            words[i + 1] =
                    arguments[i] instanceof ByteBuffer memory ? address(memory) : ((Number) arguments[i]).longValue();
        }
        try {
            return calls.call(syscall, words);
        } finally {
            Reference.reachabilityFence(arguments);
        }
    }

    /** Makes a call that must return 0. */
    void require(Syscall call, Object... arguments) throws IOException {
        if (call(call, arguments) != 0) {
            throw refused(call);
        }
    }

    static IOException refused(Syscall call) {
        return new IOException("the kernel refused " + call.name().toLowerCase(Locale.ROOT));
    }

    /** Gives up setuid programs for this thread and all that it starts, which both kinds of confinement require. */
    void dropNewPrivileges() throws IOException {
        require(Syscall.PRCTL, PR_SET_NO_NEW_PRIVS, 1);
    }
}
