package arcade.core.process;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Starts a command so that neither it nor anything it starts outlives the host.
 *
 * <p>A shell waits on a pipe from the host. When that closes, on purpose or because the host was killed, the shell kills
 * the command's process group and exits with the command's status. This needs no help from the game's JVM, which may be
 * too stuck to give any. Without {@code setsid} there is no group, and without a shell the command runs bare.
 */
final class ProcessGroup {
    /** The shell, and the places of {@code setsid}. */
    static final List<String> PROGRAMS = List.of("/bin/sh", "/usr/bin/setsid", "/bin/setsid");

    private static final File SHELL = new File(PROGRAMS.get(0));

    /** A terminal, or a system that shuts down, signals every process, but only the host may end or stop a game. */
    private static final String SCRIPT = "trap '' HUP INT QUIT TERM TSTP; \"$@\" </dev/null & exec >/dev/null 2>&1;"
            + " read -r _; kill -s KILL -- -$! || kill -s KILL $!; wait $!";

    /** These have glibc give back the memory that the JIT compilers are done with, a tenth of a game's. */
    static final Map<String, String> ALLOCATOR =
            Map.of("MALLOC_ARENA_MAX", "1", "MALLOC_MMAP_THRESHOLD_", "30000", "MALLOC_TOP_PAD_", "0");

    private ProcessGroup() {}

    /** Prepares the command, with all that it prints on one stream. */
    static ProcessBuilder builder(List<String> command) {
        List<String> kept = new ArrayList<>();
        if (SHELL.canExecute()) {
            // The shell has a session of its own too, so that it survives a kill of the host's whole group.
            List<String> ownSession = ownSession();
            kept.addAll(ownSession);
            kept.addAll(List.of(SHELL.getPath(), "-c", SCRIPT, "arcade-game"));
            kept.addAll(ownSession);
        }
        kept.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(kept).redirectErrorStream(true);
        // The user's options for other Java programs would contradict the command's own.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().putAll(ALLOCATOR);
        return builder;
    }

    /** Returns the process of the command itself, once the shell has started it. */
    static Optional<ProcessHandle> command(Process started) {
        return SHELL.canExecute() ? started.children().findAny() : Optional.of(started.toHandle());
    }

    private static List<String> ownSession() {
        for (String path : PROGRAMS.subList(1, PROGRAMS.size())) {
            if (new File(path).canExecute()) {
                return List.of(path);
            }
        }
        return List.of();
    }

    /** Ends a process from {@link #builder}, without waiting. */
    static void end(Process process) {
        // These include the children that have left the group.
        List<ProcessHandle> descendants = process.descendants().toList();
        try {
            process.getOutputStream().close();
        } catch (IOException brokenPipe) {
            // It is closed all the same.
        }
        descendants.forEach(ProcessHandle::destroyForcibly);
        if (!SHELL.canExecute()) {
            process.toHandle().destroyForcibly();
        }
    }
}
