package arcade.runtime.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.runtime.plugin.ClassPath;
import arcade.runtime.plugin.FaultReport;
import arcade.runtime.sandbox.Kernel;
import arcade.runtime.sandbox.Seccomp;
import arcade.runtime.wire.In;
import arcade.runtime.wire.Link;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.ReplyCodec;
import arcade.runtime.wire.Request;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URLConnection;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/**
 * The process that a game runs in. Its arguments are its heap in megabytes and the host's socket. A second connection
 * to that is the lifeline: a byte there asks where the game is stuck, and its end means that the host is gone.
 *
 * <p>If the host has confined the process, it names the library with which to limit its system calls as well.
 */
public final class GameMain {
    /** The system property that names that library. */
    public static final String KERNEL_LIBRARY = "arcade.kernelLibrary";

    private final Link link;
    private final String heapMegabytes;
    private final ReplyCodec codec = new ReplyCodec();
    private final PrintStream output = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    private final Thread gameThread = Thread.currentThread();
    private final GameServer server = new GameServer(this::send);

    /** Given up when the game fills the heap, so that there is room to say so. */
    private final AtomicReference<byte[]> reserve = new AtomicReference<>(new byte[1 << 19]);

    private GameMain(Link link, String heapMegabytes) {
        this.link = link;
        this.heapMegabytes = heapMegabytes;
    }

    public static void main(String[] arguments) throws IOException {
        if (ClassPath.reenter(GameMain.class, arguments)) {
            return;
        }
        UnixDomainSocketAddress address = UnixDomainSocketAddress.of(arguments[1]);
        SocketChannel socket = SocketChannel.open(address);
        SocketChannel lifeline = SocketChannel.open(address);
        Locale.setDefault(Locale.ROOT);
        URLConnection.setDefaultUseCaches("jar", false);
        new GameMain(new Link(socket), arguments[0]).serve(lifeline);
    }

    private void serve(SocketChannel lifeline) {
        try {
            limitSystemCalls();
        } catch (IOException | LinkageError e) {
            report(new FaultReport(FaultReport.Kind.OTHER, "could not be confined: " + e.getMessage(), "", ""));
            halt();
        }
        System.setIn(InputStream.nullInputStream());
        Thread watcher = new Thread(() -> watch(lifeline), "lifeline");
        watcher.setDaemon(true);
        watcher.start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::reportExit));
        try {
            Request request;
            do {
                request = In.read(Objects.requireNonNull(link.receive()), Request::read);
                server.answer(request);
            } while (!(request instanceof Request.Close));
        } catch (Throwable failure) {
            reserve.set(new byte[0]);
            report(FaultReport.of(failure));
        } finally {
            halt();
        }
    }

    /** Completes the confinement of this process, if the host has begun it. */
    public static void limitSystemCalls() throws IOException {
        String library = System.getProperty(KERNEL_LIBRARY);
        if (library != null) {
            Seccomp.restrictThisProcess(Kernel.load(Path.of(library)));
        }
    }

    private void watch(SocketChannel lifeline) {
        try {
            if (lifeline.read(ByteBuffer.allocate(1)) >= 0) {
                reserve.set(new byte[0]);
                report(whyStuck(gameThread.getStackTrace()));
            }
        } catch (IOException hostGone) {
            // Ending is all that is left to do.
        } finally {
            halt();
        }
    }

    private FaultReport whyStuck(StackTraceElement[] stack) {
        Runtime runtime = Runtime.getRuntime();
        // Before it gives up, the collector can spend seconds on a heap that is all but full.
        if (runtime.totalMemory() - runtime.freeMemory() > 0.95 * runtime.maxMemory()) {
            return FaultReport.of(FaultReport.Kind.OUT_OF_MEMORY, "ran out of memory", stack);
        }
        String what = gameThread.getState() == Thread.State.RUNNABLE ? "hung" : "hung, waiting";
        return FaultReport.of(FaultReport.Kind.HUNG, what, stack);
    }

    private void reportExit() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            for (StackTraceElement frame : stack) {
                if (frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit")) {
                    report(FaultReport.of(FaultReport.Kind.OTHER, "called System.exit", stack));
                    halt();
                }
            }
        }
    }

    private void report(FaultReport report) {
        String limit = report.kind() == FaultReport.Kind.OUT_OF_MEMORY
                ? "; the limit is " + heapMegabytes + " MB, the setting game_heap_mb"
                : "";
        send(server.fault(report.adding(limit)));
    }

    private synchronized void send(Reply reply) {
        if (reply instanceof Reply.Problem problem) {
            output.println(problem.text());
        }
        // An interrupt that the game left pending would close the socket.
        Thread.interrupted();
        try {
            link.add(codec.write(reply));
            link.flush();
        } catch (IOException hostGone) {
            halt();
        }
    }

    /** Ends at once, whatever threads, hooks and children the game has made. */
    private static void halt() {
        try {
            if (System.getProperty(KERNEL_LIBRARY) == null) {
                ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
