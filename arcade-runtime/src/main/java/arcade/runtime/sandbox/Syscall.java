package arcade.runtime.sandbox;

/**
 * The system calls that are used or allowed, by the kernel's names, with their numbers on x86-64 and on aarch64. A game
 * may make those from {@link #READ} to {@link #UNAME} with any arguments.
 */
enum Syscall {
    // Descriptors that the process has.
    READ(0, 63),
    READV(19, 65),
    PREAD64(17, 67),
    WRITE(1, 64),
    WRITEV(20, 66),
    LSEEK(8, 62),
    CLOSE(3, 57),
    DUP(32, 23),
    DUP2(33, -1),
    DUP3(292, 24),
    GETDENTS64(217, 61),
    FSTAT(5, 80),

    // Facts about a path, which Landlock cannot hide.
    STAT(4, -1),
    LSTAT(6, -1),
    NEWFSTATAT(262, 79),
    STATX(332, 291),
    ACCESS(21, -1),
    FACCESSAT(269, 48),
    FACCESSAT2(439, 439),
    READLINK(89, -1),
    READLINKAT(267, 78),
    GETCWD(79, 17),

    // Waiting.
    FUTEX(202, 98),
    SCHED_YIELD(24, 124),
    NANOSLEEP(35, 101),
    CLOCK_NANOSLEEP(230, 115),
    RESTART_SYSCALL(219, 128),
    POLL(7, -1),
    PPOLL(271, 73),
    PIPE(22, -1),
    PIPE2(293, 59),
    EVENTFD2(290, 19),
    EPOLL_CREATE1(291, 20),
    EPOLL_CTL(233, 21),
    EPOLL_WAIT(232, -1),
    EPOLL_PWAIT(281, 22),

    // Its own memory, threads and signal handlers.
    BRK(12, 214),
    MMAP(9, 222),
    MREMAP(25, 216),
    MUNMAP(11, 215),
    MPROTECT(10, 226),
    MEMBARRIER(324, 283),
    RSEQ(334, 293),
    SET_ROBUST_LIST(273, 99),
    EXIT(60, 93),
    EXIT_GROUP(231, 94),
    RT_SIGACTION(13, 134),
    RT_SIGPROCMASK(14, 135),
    RT_SIGRETURN(15, 139),
    RT_SIGSUSPEND(130, 133),
    SIGALTSTACK(131, 132),

    // Facts about itself and the machine.
    GETPID(39, 172),
    GETTID(186, 178),
    GETUID(102, 174),
    GETEUID(107, 175),
    GETGID(104, 176),
    GETEGID(108, 177),
    GETCPU(309, 168),
    SCHED_GETAFFINITY(204, 123),
    GETRUSAGE(98, 165),
    TIMES(100, 153),
    TIME(201, -1),
    GETTIMEOFDAY(96, 169),
    CLOCK_GETTIME(228, 113),
    CLOCK_GETRES(229, 114),
    GETRANDOM(318, 278),
    SYSINFO(99, 179),
    UNAME(63, 160),

    // Those whose arguments are checked.
    OPENAT(257, 56),
    CLONE(56, 220),
    TGKILL(234, 131),
    FCNTL(72, 25),
    IOCTL(16, 29),
    PRCTL(157, 167),
    PRLIMIT64(302, 261),
    MADVISE(28, 233),
    SOCKETPAIR(53, 199),

    // Those that set up confinement, and that no game may make.
    SECCOMP(317, 277),
    LANDLOCK_CREATE_RULESET(444, 444),
    LANDLOCK_ADD_RULE(445, 445),
    LANDLOCK_RESTRICT_SELF(446, 446);

    private final int x64;
    private final int arm64;

    Syscall(int x64, int arm64) {
        this.x64 = x64;
        this.arm64 = arm64;
    }

    /** Returns -1 if that architecture has no such call. */
    int number(Architecture architecture) {
        return architecture == Architecture.X64 ? x64 : arm64;
    }
}
