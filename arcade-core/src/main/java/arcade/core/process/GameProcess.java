package arcade.core.process;

import arcade.core.home.Background;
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
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The host's end of one game process. No call waits longer than it is told to, whatever the game does. One thread. */
public final class GameProcess implements AutoCloseable {
    /** How long a hung game has to say where it is, and a closing one to finish. */
    private static final long LAST_WORDS_NANOS = 400_000_000;

    /** The status of a process that a signal ended is this plus the signal's number. */
    private static final int SIGNALLED = 128;

    private static final int SIGKILL = 9;
    private static final int MAX_PROBLEMS = 100;

    private final Connection connection;
    private final Process process;
    private final GameOutput output;
    private final Watchdog watchdog;
    private final List<String> problems = new ArrayList<>();
    private final ReplyCodec codec = new ReplyCodec();
    private final HeapGuard heap = new HeapGuard();
    private final Deque<Class<? extends Reply.Answer>> due = new ArrayDeque<>();

    private Optional<ProcessHandle> jvm = Optional.empty();
    private int overrunSeconds;
    private long overrunAt;
    private boolean closed;

    /** Starts a command, which gets the socket's address as a further argument. */
    GameProcess(List<String> command, Consumer<String> sink, boolean timed) throws IOException {
        watchdog = new Watchdog(timed, this::cpuNanos);
        connection = new Connection();
        List<String> addressed = new ArrayList<>(command);
        addressed.add(connection.address().toString());
        try {
            process = Keeper.start(addressed, connection.folder());
        } catch (IOException e) {
            connection.close();
            throw e;
        }
        output = new GameOutput(process.getInputStream(), sink);
    }

    /** Returns the processor time that the game's JVM has used, or -1 where the system does not tell. */
    private long cpuNanos() {
        if (jvm.isEmpty()) {
            jvm = Keeper.command(process);
        }
        return jvm.flatMap(handle -> handle.info().totalCpuDuration())
                .map(Duration::toNanos)
                .orElse(-1L);
    }

    /** Queues a request, which {@link #poll} sends. */
    public void send(Request request) {
        if (request instanceof Request.Restart) {
            output.newRun();
        }
        watchdog.asked(request, System.nanoTime());
        due.add(Request.answerTo(request));
        connection.add(request);
    }

    /** Says whether every request has been answered. */
    public boolean isIdle() {
        return watchdog.isIdle();
    }

    /**
     * Returns the next asset or answer, or null if none comes by the deadline, a value of {@link System#nanoTime}.
     *
     * @throws GameFault if the game failed, hung, died or sent nonsense
     */
    public @Nullable Reply poll(long deadline) throws GameFault {
        try {
            while (true) {
                Reply reply = next();
                long now = System.nanoTime();
                if (reply instanceof Reply.Fault fault) {
                    throw failed(fault);
                } else if (reply instanceof Reply.Answer && overrunSeconds == 0) {
                    if (reply.getClass() != due.poll()) {
                        throw new MalformedData("an answer came that was not asked for");
                    }
                    watchdog.answered();
                    heap.check();
                    return reply;
                }
                watch(now);
                if (reply instanceof Reply.Loaded) {
                    return reply;
                } else if (reply instanceof Reply.Problem problem) {
                    output.add(problem.text());
                    if (problems.size() < MAX_PROBLEMS) {
                        problems.add(problem.text());
                    }
                }
                if (now - deadline >= 0) {
                    return null;
                } else if (reply == null) {
                    connection.await(Math.min(deadline - now, Watchdog.LOOK_NANOS));
                }
            }
        } catch (MalformedData e) {
            throw reject("sent the cabinet nonsense: " + e.getMessage());
        } catch (BrokenContract e) {
            throw reject(FaultReport.of(e).what());
        } catch (OutOfMemoryError e) {
            throw reject("sent more than fits in the cabinet's own memory");
        } catch (IOException e) {
            throw died();
        }
    }

    /** Returns the reports of missing or broken resources since the last call, up to a hundred. */
    public List<String> takeProblems() {
        List<String> taken = List.copyOf(problems);
        problems.clear();
        return taken;
    }

    /** Ends the process for a reason that the caller found. */
    public GameFault reject(String what) {
        end();
        return GameFault.of(what);
    }

    private @Nullable Reply next() throws IOException {
        boolean gone = !connection.isMade() && output.hasEnded();
        ByteBuffer message = connection.exchange();
        if (gone && !connection.isMade()) {
            throw new EOFException();
        }
        return message == null ? null : codec.read(message);
    }

    private void watch(long now) throws IOException, GameFault {
        if (overrunSeconds == 0) {
            watchdog.received(connection.received(), now);
            overrunSeconds = watchdog.overrun(now);
            overrunAt = now;
            if (overrunSeconds > 0) {
                connection.askWhereItIsStuck();
            }
        } else if (now - overrunAt > LAST_WORDS_NANOS) {
            end();
            throw GameFault.of(FaultReport.Kind.HUNG, "hung" + pastTheLimit());
        }
    }

    private String pastTheLimit() {
        return " for over " + overrunSeconds + " s, the limit for "
                + (overrunSeconds == Watchdog.LOAD_SECONDS ? "loading" : "a step");
    }

    private GameFault failed(Reply.Fault fault) {
        end();
        FaultReport told = fault.blame();
        String limit = overrunSeconds > 0 && told.kind() == FaultReport.Kind.HUNG ? pastTheLimit() : "";
        return new GameFault(told.adding(limit), fault.steps(), fault.score());
    }

    private GameFault died() {
        end();
        if (!connection.isMade()) {
            return GameFault.of("could not be started: " + output.lastLine());
        }
        try {
            if (process.waitFor(LAST_WORDS_NANOS, TimeUnit.NANOSECONDS)) {
                int status = process.exitValue();
                return GameFault.of(
                        status == SIGNALLED + SIGKILL ? FaultReport.Kind.KILLED : FaultReport.Kind.OTHER,
                        status > SIGNALLED
                                ? "crashed or was killed (status " + status + ")"
                                : "ended its process with status " + status);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return GameFault.of("ended its process");
    }

    /** Lets the game close, and ends its process, in the background. A cabinet that is ending waits for that. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            Background.finish("game closer", this::sayGoodbye);
        }
    }

    /** The process is killed even after its answer, because a JVM takes a third of a second to end by itself. */
    private void sayGoodbye() {
        send(new Request.Close());
        long deadline = System.nanoTime() + LAST_WORDS_NANOS;
        try {
            while (connection.isMade() && !isIdle() && System.nanoTime() - deadline < 0) {
                poll(deadline);
            }
            end();
        } catch (GameFault fault) {
            output.add("While it was being closed, the game " + fault.getMessage());
        }
    }

    private void end() {
        closed = true;
        Keeper.end(process);
        connection.close();
        output.finish();
    }
}
