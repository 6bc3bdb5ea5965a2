package arcade.core.process;

import arcade.core.home.Background;
import arcade.runtime.plugin.Blame;
import arcade.runtime.step.BrokenContract;
import arcade.runtime.wire.Link;
import arcade.runtime.wire.MalformedData;
import arcade.runtime.wire.Out;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.ReplyCodec;
import arcade.runtime.wire.Request;
import java.io.EOFException;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The host's end of one game process. No call waits longer than it is told to, whatever the game does. One thread. */
public final class GameProcess implements AutoCloseable {
    /** How long a hung game has to say where it is, and a closing one to finish. */
    private static final long LAST_WORDS_MILLIS = 400;

    private static final int MAX_PROBLEMS = 100;

    private final Path address;
    private final Selector selector;
    private final ServerSocketChannel listener;
    private final Process process;
    private final GameOutput output;
    private final Watchdog watchdog;
    private final ReplyCodec codec = new ReplyCodec();
    private final Deque<Out> unsent = new ArrayDeque<>();
    private final List<String> problems = new ArrayList<>();

    private @Nullable SelectionKey connection;
    private @Nullable Link link;
    private int overrunSeconds;
    private long overrunAt;
    private boolean closed;

    GameProcess(ProcessBuilder builder, Path address, Consumer<String> sink, Watchdog watchdog) throws IOException {
        this.address = address;
        this.watchdog = watchdog;
        listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            listener.bind(UnixDomainSocketAddress.of(address)).configureBlocking(false);
            process = builder.start();
            selector = Selector.open();
        } catch (IOException e) {
            stopListening();
            throw e;
        }
        listener.register(selector, SelectionKey.OP_ACCEPT);
        output = new GameOutput(process.getInputStream(), sink);
    }

    /** Queues a request, which {@link #poll} sends. */
    public void send(Request request) {
        if (request instanceof Request.Restart) {
            output.newRun();
        }
        watchdog.asked(request, System.nanoTime());
        unsent.add(Request.write(request));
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
                Reply reply = exchange();
                long now = System.nanoTime();
                if (reply instanceof Reply.Fault fault) {
                    Blame told = fault.blame();
                    String limit = overrunSeconds == 0 ? "" : " for over " + overrunSeconds + " s";
                    throw fail(new Blame(told.what() + limit, told.place(), told.trace()), fault.steps());
                } else if (reply instanceof Reply.Answer && overrunSeconds == 0) {
                    watchdog.answered();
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
                    long millis = Math.min(deadline - now, Watchdog.LOOK_NANOS) / 1_000_000;
                    selector.select(Math.max(1, millis));
                    selector.selectedKeys().clear();
                }
            }
        } catch (MalformedData e) {
            throw reject("sent the cabinet nonsense: " + e.getMessage());
        } catch (BrokenContract e) {
            throw fail(Blame.of(e), 0);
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
        return fail(new Blame(what, "", ""), 0);
    }

    private @Nullable Reply exchange() throws IOException {
        if (link == null) {
            accept();
        }
        if (link == null || connection == null) {
            return null;
        }
        while (!unsent.isEmpty()) {
            link.add(unsent.remove());
        }
        connection.interestOps(flush(link) ? SelectionKey.OP_READ : SelectionKey.OP_READ | SelectionKey.OP_WRITE);
        ByteBuffer message = link.receive();
        return message == null ? null : codec.read(message);
    }

    private static boolean flush(Link link) {
        try {
            return link.flush();
        } catch (IOException ended) {
            // The reason for its end may still be waiting to be read.
            return true;
        }
    }

    private void accept() throws IOException {
        SocketChannel socket = listener.accept();
        if (socket != null) {
            connection = socket.configureBlocking(false).register(selector, SelectionKey.OP_READ);
            link = new Link(socket);
            listener.close();
        } else if (!process.isAlive()) {
            throw new EOFException();
        }
    }

    private void watch(long now) throws IOException, GameFault {
        if (overrunSeconds == 0) {
            overrunSeconds = watchdog.overrun(now);
            overrunAt = now;
            if (overrunSeconds > 0) {
                process.getOutputStream().write('?');
                process.getOutputStream().flush();
            }
        } else if (now - overrunAt > TimeUnit.MILLISECONDS.toNanos(LAST_WORDS_MILLIS)) {
            throw reject("hung for over " + overrunSeconds + " s");
        }
    }

    private GameFault died() {
        try {
            boolean ended = process.waitFor(100, TimeUnit.MILLISECONDS);
            if (link == null) {
                return reject("could not be started: " + output.finish());
            }
            return reject(ended ? "ended its process with status " + process.exitValue() : "closed its connection");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return reject("ended its process");
        }
    }

    private GameFault fail(Blame blame, long steps) {
        closed = true;
        end();
        return new GameFault(blame, steps);
    }

    /** Lets the game close, and ends its process, in the background. A cabinet that is ending waits for that. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        CompletableFuture<?> ended = Background.call("game closer", this::sayGoodbye);
        Thread waiter = new Thread(ended::join);
        try {
            Runtime.getRuntime().addShutdownHook(waiter);
            var unused = ended.thenRun(() -> Runtime.getRuntime().removeShutdownHook(waiter));
        } catch (IllegalStateException alreadyEnding) {
            ended.join();
        }
    }

    /** The process is killed even after its answer, because a JVM takes a third of a second to end by itself. */
    private boolean sayGoodbye() {
        if (link != null) {
            send(new Request.Close());
            long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(LAST_WORDS_MILLIS);
            try {
                while (!isIdle() && System.nanoTime() - deadline < 0) {
                    poll(deadline);
                }
            } catch (GameFault fault) {
                output.add("While it was being closed, the game " + fault.getMessage());
                return false;
            }
        }
        end();
        return true;
    }

    private void end() {
        List<ProcessHandle> children = process.descendants().toList();
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        try {
            output.finish();
            process.getOutputStream().close();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (IOException brokenPipe) {
            // It is closed all the same.
        }
        try (selector) {
            if (connection != null) {
                connection.channel().close();
            }
            stopListening();
        } catch (IOException e) {
            LoggerFactory.getLogger(GameProcess.class).warn("Could not clear up after a game's process", e);
        }
    }

    private void stopListening() throws IOException {
        listener.close();
        Files.deleteIfExists(address);
        Files.deleteIfExists(Objects.requireNonNull(address.getParent()));
    }
}
