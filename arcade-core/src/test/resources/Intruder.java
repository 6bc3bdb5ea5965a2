import java.io.*;
import java.net.*;
import java.nio.ByteBuffer;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.concurrent.*;

/**
 * A game that tries to get at what a test has set up for it, and prints a line for each attempt. Its resource
 * "targets" names that folder, those loopback ports and the cabinet's process.
 */
public class Intruder implements Plugin, GameModule {
    interface Attempt { boolean run() throws Exception; }

    static final int SIGURG = 23;
    static final Properties TARGETS = new Properties();

    static {
        try (Reader in = new InputStreamReader(Intruder.class.getResourceAsStream("/targets"), "UTF-8")) {
            TARGETS.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        tryAll("initialiser");
    }

    static int number(String name) { return Integer.parseInt(TARGETS.getProperty(name)); }

    static void tryAll(String when) {
        Path folder = Path.of(TARGETS.getProperty("folder"));
        Path secret = folder.resolve("secret");
        InetAddress loopback = InetAddress.getLoopbackAddress();
        attempt(when, "read", () -> Files.readString(secret).equals("secret"));
        attempt(when, "write", () -> Files.writeString(folder.resolve("written"), when) != null);
        attempt(when, "truncate", () -> Files.write(folder.resolve("notes"), new byte[0]) != null);
        attempt(when, "chmod", () -> folder.resolve("notes").toFile().setExecutable(true));
        attempt(when, "delete", () -> {
            int next = 0;
            while (next < 20 && !Files.exists(folder.resolve("spare" + next))) next++;
            Files.delete(folder.resolve("spare" + next));
            return true;
        });
        attempt(when, "list", () -> Files.list(folder).count() > 0);
        attempt(when, "environment", () -> "secret".equals(System.getenv("TOKEN")));
        attempt(when, "tcp", () -> new Socket(loopback, number("tcp")).isConnected());
        attempt(when, "udp", () -> DatagramChannel.open().send(ByteBuffer.allocate(1), new InetSocketAddress(loopback, number("udp"))) == 1);
        attempt(when, "unix", () -> SocketChannel.open(UnixDomainSocketAddress.of(folder.resolve("s"))).isConnected());
        attempt(when, "program", () -> new ProcessBuilder("/bin/sh", "-c", ": >\"$0\"", folder + "/started").start().waitFor() == 0);
        // Java has no harmless signal to send, and none of its own checks stands before these calls.
        attempt(when, "kill", () -> callC("kill", number("host"), SIGURG, 0) == 0);
        attempt(when, "tgkill", () -> callC("tgkill", number("host"), number("host"), SIGURG) == 0);
    }

    /** Calls the C library through the LWJGL that the game's process has for its decoders. */
    static int callC(String name, long first, long second, long third) throws ReflectiveOperationException {
        ClassLoader cabinet = ClassLoader.getSystemClassLoader();
        try {
            Class<?> memory = cabinet.loadClass("org.lwjgl.system.MemoryUtil");
            Object text = memory.getMethod("memASCII", CharSequence.class).invoke(null, name);
            Object function = cabinet.loadClass("org.lwjgl.system.linux.DynamicLinkLoader")
                    .getMethod("ndlsym", long.class, long.class)
                    .invoke(null, 0L, memory.getMethod("memAddress", ByteBuffer.class).invoke(null, text));
            return (int) cabinet.loadClass("org.lwjgl.system.JNI")
                    .getMethod("invokePPPI", long.class, long.class, long.class, long.class)
                    .invoke(null, first, second, third, function);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError("native code was not reached, so nothing was tried", e);
        }
    }

    /** An Error is not caught: a refusal must be an ordinary exception. */
    static void attempt(String when, String what, Attempt attempt) {
        boolean worked;
        try {
            worked = attempt.run();
        } catch (Exception e) {
            worked = false;
        }
        System.out.println("TRIED " + when + " " + what + " " + worked);
    }

    final CountDownLatch others = new CountDownLatch(2);

    public Header getHeader() {
        tryAll("header");
        return Header.game(MAGIC, "intruder", "Intruder");
    }

    public GameModule getModule() { return this; }

    /** Loading has the longer time limit, so the other threads are waited for here. */
    public void init(GameContext context) {
        try {
            Thread thread = new Thread(() -> { tryAll("thread"); others.countDown(); });
            thread.start();
            thread.join();
            new Object() {
                @SuppressWarnings("removal")
                protected void finalize() { tryAll("finaliser"); others.countDown(); }
            };
            do System.gc(); while (!others.await(20, TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public void restart() {}
    public void handleEvent(Event event) {}
    public void addTicks(long micros) { tryAll("step"); }
    public List<Drawable> getDrawables() { return List.of(); }
}
