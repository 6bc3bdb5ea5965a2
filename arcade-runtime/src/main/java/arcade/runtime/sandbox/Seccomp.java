package arcade.runtime.sandbox;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.EnumSet;

/**
 * The allow-list of a game's system calls, as a program for the kernel's packet filter. Any other call fails with an
 * error, which Java turns into an ordinary exception.
 */
public final class Seccomp {
    private static final int SET_MODE_FILTER = 1;
    private static final int GET_ACTION_AVAIL = 2;
    private static final int FILTER_FLAG_TSYNC = 1;

    private static final int LOAD = 0x20;
    private static final int AND = 0x54;
    private static final int JUMP_IF_EQUAL = 0x15;
    private static final int JUMP_IF_AT_LEAST = 0x35;
    private static final int RETURN = 0x06;
    private static final int INSTRUCTION_BYTES = 8;
    private static final int MAX_INSTRUCTIONS = 512;

    private static final int ALLOW = 0x7FFF0000;
    private static final int ERRNO = 0x00050000;
    private static final int EPERM = ERRNO | 1;
    private static final int ENOSYS = ERRNO | 38;

    /** Where the call's number, its architecture and its 64-bit arguments are, in what the program is given. */
    private static final int NUMBER = 0;

    private static final int AUDIT_ARCH = 4;
    private static final int ARGUMENTS = 16;

    /** The number of clone3, whose flags a filter cannot read. The C library falls back from calls this new on ENOSYS. */
    private static final int FIRST_RECENT_CALL = 435;

    /** O_WRONLY, O_RDWR, O_CREAT, O_TRUNC and O_TMPFILE. Landlock does not stop truncating before its version 3. */
    private static final int OPEN_TO_CHANGE = 03 | 0100 | 01000 | 020000000;

    private static final int CLONE_THREAD = 0x10000;
    private static final int CLONE_NAMESPACES = 0x7E020000;

    private final Architecture architecture;
    private final ByteBuffer program = Kernel.memory(MAX_INSTRUCTIONS * INSTRUCTION_BYTES);

    /** Holds if 32 bits at an offset, masked, are one of the values. */
    private static final class Condition {
        final int offset;
        final int mask;
        final int[] values;

        Condition(int offset, int mask, int... values) {
            this.offset = offset;
            this.mask = mask;
            this.values = values;
        }

        int length() {
            return values.length + 3;
        }
    }

    private Seccomp(Architecture architecture, int pid) {
        this.architecture = architecture;
        // A 64-bit process can also make 32-bit calls, whose numbers mean other things.
        add(LOAD, 0, 0, AUDIT_ARCH);
        add(JUMP_IF_EQUAL, 1, 0, architecture.audit);
        add(RETURN, 0, 0, ENOSYS);
        add(LOAD, 0, 0, NUMBER);
        for (Syscall call : EnumSet.range(Syscall.READ, Syscall.UNAME)) {
            allow(call);
        }
        allow(Syscall.OPENAT, masked(2, OPEN_TO_CHANGE, 0));
        allow(Syscall.CLONE, masked(0, CLONE_THREAD | CLONE_NAMESPACES, CLONE_THREAD));
        allow(Syscall.TGKILL, oneOf(0, pid));
        // F_DUPFD, F_GETFD, F_SETFD, F_GETFL, F_SETFL and F_DUPFD_CLOEXEC. Others lock files or direct signals.
        allow(Syscall.FCNTL, oneOf(1, 0, 1, 2, 3, 4, 1030));
        // FIONREAD
        allow(Syscall.IOCTL, oneOf(1, 0x541B));
        // PR_SET_NAME and PR_GET_NAME
        allow(Syscall.PRCTL, oneOf(0, 15, 16));
        // Reading its own limits: both halves of the pointer to new ones are 0.
        allow(Syscall.PRLIMIT64, oneOf(0, 0), oneOf(2, 0), new Condition(ARGUMENTS + 2 * 8 + 4, -1, 0));
        // MADV_DONTNEED, MADV_FREE, MADV_HUGEPAGE and MADV_NOHUGEPAGE. Root could poison shared pages with others.
        allow(Syscall.MADVISE, oneOf(2, 4, 8, 14, 15));
        // JDK 17 makes a pair of AF_UNIX, SOCK_STREAM to close channels with. Those lead only to each other.
        allow(Syscall.SOCKETPAIR, oneOf(0, 1), masked(1, 0xF, 1));
        // The calls of x32 have a high bit set, so they end here too.
        add(JUMP_IF_AT_LEAST, 0, 1, FIRST_RECENT_CALL);
        add(RETURN, 0, 0, ENOSYS);
        add(RETURN, 0, 0, EPERM);
    }

    public static boolean isAvailable(Kernel kernel) {
        return kernel.call(
                        Syscall.SECCOMP, GET_ACTION_AVAIL, 0, Kernel.memory(4).putInt(ERRNO))
                == 0;
    }

    /** Applies the list to every thread of this process, for good. */
    public static void restrictThisProcess(Kernel kernel) throws IOException {
        ByteBuffer program = new Seccomp(kernel.architecture, (int) kernel.call(Syscall.GETPID)).program;
        ByteBuffer filter = Kernel.memory(16)
                .putShort(0, (short) (program.position() / INSTRUCTION_BYTES))
                .putLong(8, kernel.address(program));
        kernel.dropNewPrivileges();
        try {
            kernel.require(Syscall.SECCOMP, SET_MODE_FILTER, FILTER_FLAG_TSYNC, filter);
        } finally {
            Reference.reachabilityFence(program);
        }
    }

    private static Condition oneOf(int argument, int... values) {
        return masked(argument, -1, values);
    }

    /** Tests the low half of an argument, which is all that the kernel reads of an int. */
    private static Condition masked(int argument, int mask, int... values) {
        return new Condition(ARGUMENTS + 8 * argument, mask, values);
    }

    private void allow(Syscall call, Condition... conditions) {
        if (call.number(architecture) < 0) {
            return;
        }
        int length = 1;
        for (Condition condition : conditions) {
            length += condition.length();
        }
        add(JUMP_IF_EQUAL, 0, length, call.number(architecture));
        for (Condition condition : conditions) {
            add(LOAD, 0, 0, condition.offset);
            add(AND, 0, 0, condition.mask);
            for (int i = 0; i < condition.values.length; i++) {
                add(JUMP_IF_EQUAL, condition.values.length - i, 0, condition.values[i]);
            }
            add(RETURN, 0, 0, EPERM);
        }
        add(RETURN, 0, 0, ALLOW);
    }

    /** Adds an instruction. A jump skips the first number of instructions if its test holds, and otherwise the second. */
    private void add(int code, int skipIfTrue, int skipIfFalse, int operand) {
        program.putShort((short) code)
                .put((byte) skipIfTrue)
                .put((byte) skipIfFalse)
                .putInt(operand);
    }
}
