package arcade.core.process;

import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.base.Home;
import arcade.runtime.process.HeapGuard;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives each channel a JVM of its own, up to a limit. */
public final class GameProcesses implements GameLauncher {
    /** An idle game takes about 25 MB. Half of this is kept free of demos. */
    public static final int DEFAULT_LIMIT = 32 * Runtime.getRuntime().availableProcessors();

    private final JvmCommand command;
    private final int limit;
    private final Background background = new Background();
    private final HeapGuard heap = new HeapGuard();
    private final Set<GameProcess> running = new HashSet<>();
    private @Nullable GameProcess lastDebugged;
    private boolean closed;

    public GameProcesses(Home home, int heapMegabytes, int limit) {
        command = new JvmCommand(home, heapMegabytes);
        this.limit = limit;
    }

    @Override
    public synchronized GameChannel open(Consumer<String> output, OptionalInt debugPort) {
        running.removeIf(GameProcess::isClosed);
        boolean refused = closed || running.size() >= limit;
        GameProcess holdsPort = debugPort.isPresent() ? lastDebugged : null;
        Callable<List<String>> words = () -> {
            if (holdsPort != null) {
                holdsPort.awaitEnd();
            }
            if (refused) {
                throw new Failure("the limit of " + limit + " games at once has been reached");
            }
            return command.words(debugPort);
        };
        GameProcess process = new GameProcess(words, output, debugPort.isEmpty(), background, heap);
        running.add(process);
        lastDebugged = debugPort.isPresent() ? process : lastDebugged;
        return process;
    }

    @Override
    public synchronized boolean hasSpareRoom() {
        running.removeIf(GameProcess::isClosed);
        return running.size() < limit / 2;
    }

    @Override
    public synchronized void close() {
        closed = true;
        running.forEach(GameProcess::close);
        background.join();
    }
}
