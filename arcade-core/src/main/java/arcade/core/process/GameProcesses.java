package arcade.core.process;

import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.base.Home;
import arcade.core.base.Scratch;
import arcade.runtime.process.HeapGuard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives each channel a JVM of its own, up to a limit, and confines it unless its JAR is fully trusted. */
public final class GameProcesses implements GameLauncher {
    /** An idle game takes about 25 MB. Half of this is kept free of demos. */
    public static final int DEFAULT_LIMIT = 32 * Runtime.getRuntime().availableProcessors();

    private static final int COPY_NAME_LENGTH = 64 + ".jar".length();

    private final Home home;
    private final Trust trust;
    private final JvmCommand command;
    private final int limit;
    private final Background background = new Background();
    private final Sandbox sandbox;
    private final HeapGuard heap = new HeapGuard();
    private final SharedAssets assets = new SharedAssets();
    private final Set<GameProcess> running = new HashSet<>();
    private @Nullable GameProcess lastDebugged;
    private boolean closed;

    public GameProcesses(Home home, int heapMegabytes, int limit) {
        this(home, heapMegabytes, limit, Trust.of(home));
    }

    public GameProcesses(Home home, int heapMegabytes, int limit, Trust trust) {
        this.home = home;
        this.trust = trust;
        command = new JvmCommand(home, heapMegabytes);
        sandbox = new Sandbox(home, background);
        this.limit = limit;
    }

    @Override
    public synchronized GameChannel open(Consumer<String> output, OptionalInt debugPort) {
        running.removeIf(GameProcess::isClosed);
        boolean refused = closed || running.size() >= limit;
        boolean listens = debugPort.orElse(0) > 0;
        GameProcess holdsPort = listens ? lastDebugged : null;
        GameProcess.Launch launch = new GameProcess.Launch() {
            @Override
            public Trust.Level levelOf(Path jar) {
                return debugPort.isPresent() ? Trust.Level.FULL : GameProcesses.this.levelOf(jar);
            }

            @Override
            public GameProcess.Jvm start(Path jar, Trust.Level level, Path socket) throws IOException {
                if (holdsPort != null) {
                    holdsPort.awaitEnd();
                }
                if (refused) {
                    throw new Failure("the limit of " + limit + " games at once has been reached");
                }
                return startJvm(jar, level, socket, debugPort);
            }
        };
        GameProcess process = new GameProcess(launch, output, !listens, background, heap, assets);
        running.add(process);
        lastDebugged = listens ? process : lastDebugged;
        return process;
    }

    /** The cabinet's private copies are named by their digests. Any other JAR is one that it has just built. */
    private Trust.Level levelOf(Path jar) {
        String name = String.valueOf(jar.getFileName());
        boolean isCopy = name.length() == COPY_NAME_LENGTH && (jar.startsWith(home.copies()) || Scratch.holds(jar));
        return isCopy ? trust.level(name.replace(".jar", "")) : Trust.Level.GAMES;
    }

    private GameProcess.Jvm startJvm(Path jar, Trust.Level level, Path socket, OptionalInt debugPort)
            throws IOException {
        if (level != Trust.Level.FULL && whyUnconfined().isEmpty()) {
            return new GameProcess.Jvm(sandbox.start(command.words(debugPort, true, socket), jar), true);
        } else if (level == Trust.Level.NONE) {
            throw new Failure("it is not trusted, and games cannot be confined here");
        }
        return new GameProcess.Jvm(
                ProcessGroup.builder(command.words(debugPort, false, socket)).start(), false);
    }

    @Override
    public Trust trust() {
        return trust;
    }

    @Override
    public Optional<String> whyUnconfined() {
        return sandbox.whyUnavailable();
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
