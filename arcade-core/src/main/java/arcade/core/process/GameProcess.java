package arcade.core.process;

import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.runtime.plugin.FaultReport;
import arcade.runtime.process.HeapGuard;
import arcade.runtime.step.BrokenContract;
import arcade.runtime.wire.MalformedData;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.ReplyCodec;
import arcade.runtime.wire.Request;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A channel to a game in another JVM. The process is started and ended on other threads, as both take time. */
final class GameProcess implements GameChannel {
    /** How long a hung game has to say where it is, and a closing one to finish. */
    private static final long GRACE_NANOS = 400_000_000;

    /** The status of a process that a signal ended is this plus the signal's number. */
    private static final int SIGNALLED = 128;

    private static final int SIGKILL = 9;

    /** Starts the JVM. */
    interface Launch {
        /** Returns how far a JAR is trusted now, without waiting. */
        Trust.Level levelOf(Path jar);

        Jvm start(Path jar, Trust.Level level, Path socket) throws IOException;
    }

    record Jvm(Process process, boolean confined) {}

    private record Started(Path jar, Connection connection, Process process, boolean confined, GameOutput output) {}

    private final Launch launch;
    private final Consumer<String> sink;
    private final Background background;
    private final HeapGuard heap;
    private final SharedAssets assets;
    private final Watchdog watchdog;
    private final CompletableFuture<Started> starting = new CompletableFuture<>();
    private final ReplyCodec codec = new ReplyCodec();
    private final Deque<Request> unsent = new ArrayDeque<>();
    private final Deque<Class<? extends Reply.Answer>> due = new ArrayDeque<>();
    private Optional<ProcessHandle> jvm = Optional.empty();

    /** The trust that the process was started with, once it has been. */
    private Trust.@Nullable Level level;

    /** When the game was asked where it is stuck. */
    private OptionalLong overrunAt = OptionalLong.empty();

    /** Why the channel is closed. It completes when the process is gone. */
    private volatile @Nullable CompletableFuture<GameFault> ending;

    GameProcess(
            Launch launch,
            Consumer<String> sink,
            boolean timed,
            Background background,
            HeapGuard heap,
            SharedAssets assets) {
        this.launch = launch;
        this.sink = sink;
        this.background = background;
        this.heap = heap;
        this.assets = assets;
        watchdog = new Watchdog(timed, this::cpuNanos);
    }

    @Override
    public synchronized void prepare(Path jar) {
        Trust.Level wanted = launch.levelOf(jar);
        if (ending == null && level == null) {
            level = wanted;
            background.call("game starter", () -> start(jar, wanted), starting);
        } else if (ending == null && level != wanted) {
            endWith(game -> GameFault.of("could not be started: its process was made for a JAR of other trust"));
        }
    }

    @Override
    public synchronized boolean followsTrustIn(Path jar) {
        return level == null || level == launch.levelOf(jar);
    }

    private Started start(Path jar, Trust.Level wanted) throws IOException {
        Connection connection = new Connection();
        try {
            Jvm started = launch.start(jar, wanted, connection.address());
            GameOutput output = new GameOutput(
                    sink, started.confined(), background, started.process().getInputStream());
            return new Started(jar, connection, started.process(), started.confined(), output);
        } catch (IOException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    /** Returns the processor time that the game's JVM has used, or -1 where the system does not tell. */
    private long cpuNanos() {
        if (jvm.isEmpty()) {
            jvm = ProcessGroup.command(starting.join().process());
        }
        return jvm.flatMap(handle -> handle.info().totalCpuDuration())
                .map(Duration::toNanos)
                .orElse(-1L);
    }

    @Override
    public void send(Request request) {
        Optional<String> jar = Request.jarOf(request);
        if (jar.isPresent()) {
            prepare(Path.of(jar.get()));
        }
        watchdog.asked(request, System.nanoTime());
        due.add(Request.answerTo(request));
        unsent.add(request);
    }

    @Override
    public boolean isIdle() {
        return due.isEmpty();
    }

    @Override
    public @Nullable Reply poll(long deadline) throws GameFault {
        if (ending == null) {
            try {
                Started game =
                        starting.isDone() ? starting.join() : Background.await(starting, deadline - System.nanoTime());
                return game == null ? null : exchange(game, deadline);
            } catch (CompletionException e) {
                ending = CompletableFuture.completedFuture(GameFault.of("could not be started: " + Failure.explain(e)));
            } catch (GameFault fault) {
                endWith(game -> fault);
            } catch (IOException e) {
                endWith(GameProcess::whyItDied);
            }
        }
        GameFault fault = Background.await(Objects.requireNonNull(ending), deadline - System.nanoTime());
        if (fault != null) {
            throw fault;
        }
        return null;
    }

    private @Nullable Reply exchange(Started game, long deadline) throws GameFault, IOException {
        try {
            while (true) {
                Reply reply = next(game);
                long now = System.nanoTime();
                if (reply instanceof Reply.Fault fault) {
                    boolean late = overrunAt.isPresent() && fault.report().kind() == FaultReport.Kind.HUNG;
                    throw new GameFault(
                            fault.report().adding(late ? watchdog.limitPassed() : ""), fault.steps(), fault.score());
                } else if (reply instanceof Reply.Answer && overrunAt.isEmpty()) {
                    if (reply.getClass() != due.poll()) {
                        throw new MalformedData("an answer came that was not asked for");
                    }
                    watchdog.answered();
                    heap.check();
                    return reply;
                }
                watch(game.connection(), now);
                if (reply != null && !(reply instanceof Reply.Answer)) {
                    return reply;
                } else if (now - deadline >= 0 || Thread.currentThread().isInterrupted()) {
                    return null;
                } else if (reply == null) {
                    game.connection().await(Math.min(deadline - now, Watchdog.POLL_NANOS));
                }
            }
        } catch (MalformedData e) {
            throw GameFault.of("sent the cabinet nonsense: " + e.getMessage());
        } catch (BrokenContract e) {
            throw GameFault.of(FaultReport.of(e).what());
        } catch (OutOfMemoryError e) {
            throw GameFault.of("sent more than fits in the cabinet's own memory");
        }
    }

    private @Nullable Reply next(Started game) throws IOException {
        if (unsent.peek() instanceof Request.Restart) {
            game.output().newRun();
        }
        boolean gone = !game.connection().isMade() && game.output().hasEnded();
        ByteBuffer message = game.connection().exchange(unsent);
        if (gone && !game.connection().isMade()) {
            throw new EOFException();
        }
        if (message == null) {
            return null;
        }
        Reply reply = codec.read(message);
        if (reply instanceof Reply.Loaded loaded) {
            return new Reply.Loaded(loaded.key(), assets.share(game.jar(), loaded.key(), loaded.asset()));
        }
        return game.confined() ? Refusal.explain(reply) : reply;
    }

    private void watch(Connection connection, long now) throws IOException, GameFault {
        if (overrunAt.isEmpty()) {
            watchdog.received(connection.received(), now);
            if (watchdog.isOverrun(now)) {
                overrunAt = OptionalLong.of(now);
                connection.askWhereItIsStuck();
            }
        } else if (now - overrunAt.getAsLong() > GRACE_NANOS) {
            throw GameFault.of(FaultReport.Kind.HUNG, "hung" + watchdog.limitPassed());
        }
    }

    private static GameFault whyItDied(Started game) {
        boolean ended = awaitExit(game.process());
        if (!game.connection().isMade()) {
            return GameFault.of("could not be started: " + game.output().lastLine());
        } else if (!ended) {
            return GameFault.of("ended its process");
        }
        int status = game.process().exitValue();
        return GameFault.of(
                status == SIGNALLED + SIGKILL ? FaultReport.Kind.KILLED : FaultReport.Kind.OTHER,
                status > SIGNALLED
                        ? "crashed or was killed (status " + status + ")"
                        : "ended its process with status " + status);
    }

    private void endWith(Function<Started, GameFault> cause) {
        ending = background.call("game closer", () -> cause.apply(kill(starting.join())));
    }

    private static Started kill(Started game) {
        ProcessGroup.end(game.process());
        game.connection().close();
        game.output().finish();
        var unused = awaitExit(game.process());
        return game;
    }

    /** {@code onExit} could start a thread of the common pool from the JDK's reaper, which has a confined game's rights. */
    private static boolean awaitExit(Process process) {
        try {
            return process.waitFor(GRACE_NANOS, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Waits until the process of a closed channel is gone. */
    void awaitEnd() {
        CompletableFuture<GameFault> end = ending;
        if (end != null) {
            end.exceptionally(failure -> GameFault.of("")).join();
        }
    }

    boolean isClosed() {
        return ending != null;
    }

    @Override
    public synchronized void close() {
        if (ending == null) {
            ending = level == null
                    ? CompletableFuture.completedFuture(GameFault.of("has been closed"))
                    : background.call("game closer", this::closeGame);
        }
    }

    /** The process is killed even after its answer, because a JVM takes a third of a second to end by itself. */
    private GameFault closeGame() {
        Started game = starting.join();
        send(new Request.Close());
        long deadline = System.nanoTime() + GRACE_NANOS;
        try {
            while (game.connection().isMade() && !isIdle() && System.nanoTime() - deadline < 0) {
                exchange(game, deadline);
            }
        } catch (GameFault | IOException e) {
            game.output()
                    .add("While it was being closed, the game " + (e instanceof GameFault ? e.getMessage() : "died"));
        } finally {
            kill(game);
        }
        return GameFault.of("has been closed");
    }
}
