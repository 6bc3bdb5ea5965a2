package arcade.display.terminal.tty;

import com.googlecode.lanterna.TerminalSize;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;

/** A terminal in raw mode at the other end of any two streams. It is opened once, and closing it closes them. */
public final class StreamDevice implements Device {
    private static final String ENTER_SCREEN = "\033[?1049h";
    private static final String LEAVE_SCREEN = "\033[m\033[?25h\033[?1049l";
    private static final long DRAIN_MILLIS = 3000;

    /** A sender that gets further ahead than this many reads is made to wait. */
    private static final int MAX_UNREAD = 16;

    private static final int READ_BYTES = 1024;

    private final InputStream in;
    private final OutputStream out;
    private final Map<String, String> environment;
    private final BlockingQueue<byte[]> arrived = new LinkedBlockingQueue<>(MAX_UNREAD);
    private final AtomicBoolean resized = new AtomicBoolean();
    private volatile TerminalSize size;
    private volatile boolean ended;
    private Runnable leave = () -> {};

    public StreamDevice(InputStream in, OutputStream out, Map<String, String> environment, int columns, int rows) {
        this.in = in;
        this.out = out;
        this.environment = Map.copyOf(environment);
        size = Tty.sizeOrAssumed(columns, rows);
    }

    /** Notes the terminal's new size. Any thread may call it. */
    public void resize(int columns, int rows) {
        size = Tty.sizeOrAssumed(columns, rows);
        resized.set(true);
    }

    @Override
    public Map<String, String> environment() {
        return environment;
    }

    @Override
    public OutputStream output() {
        return out;
    }

    @Override
    public void open(AsyncOutput queued, Runnable beforeLeaving) {
        queued.append(ENTER_SCREEN);
        // Only a read that waits can tell a stream that has ended from one that is silent.
        Thread reader = TerminalSession.startThread("terminal-input", this::pump);
        leave = () -> {
            beforeLeaving.run();
            queued.append(LEAVE_SCREEN);
            queued.flush();
            queued.drain(DRAIN_MILLIS);
            queued.close();
            reader.interrupt();
        };
    }

    private void pump() {
        byte[] buffer = new byte[READ_BYTES];
        try {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                arrived.put(Arrays.copyOf(buffer, count));
            }
        } catch (IOException | InterruptedException e) {
            // Either end has closed.
        } finally {
            ended = true;
        }
    }

    @Override
    public int read(byte[] buffer) {
        boolean last = ended;
        ByteBuffer taken = ByteBuffer.wrap(buffer);
        while (taken.remaining() >= READ_BYTES && !arrived.isEmpty()) {
            taken.put(arrived.remove());
        }
        return taken.position() == 0 && last ? -1 : taken.position();
    }

    @Override
    public TerminalSize size() {
        return size;
    }

    @Override
    public boolean takeResized() {
        return resized.getAndSet(false);
    }

    @Override
    public void close() {
        try (in;
                out) {
            leave.run();
        } catch (IOException gone) {
            // There is nobody to give the terminal back to.
        }
    }
}
