package arcade.display.terminal.tty;

import com.googlecode.lanterna.TerminalSize;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The terminal on this process's standard input and output. It can be opened again after it has been closed. */
public final class LocalDevice implements Device {
    // Made once, because a descriptor remembers every stream that was ever made on it.
    private static final InputStream IN = new FileInputStream(FileDescriptor.in);
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);

    private Signals signals = new Signals();
    private @Nullable Tty tty;

    @Override
    public Map<String, String> environment() {
        return System.getenv();
    }

    @Override
    public OutputStream output() {
        return OUT;
    }

    @Override
    public void open(AsyncOutput queued, Runnable beforeLeaving) throws IOException {
        if (System.getProperty("os.name").startsWith("Windows")) {
            throw new IOException("on Windows, run Arcade in WSL");
        }
        tty = new Tty(queued, beforeLeaving);
        tty.open();
        signals = new Signals();
        TerminalSession.startThread("terminal-signals", signals::install);
    }

    @Override
    public int read(byte[] buffer) throws IOException {
        return IN.available() > 0 ? IN.read(buffer) : 0;
    }

    @Override
    public TerminalSize size() {
        return Objects.requireNonNull(tty).size();
    }

    @Override
    public boolean takeResized() {
        boolean resized = signals.take(Signals.RESIZED);
        try {
            if (resized) {
                Objects.requireNonNull(tty).measure();
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(LocalDevice.class).warn("The terminal's size cannot be read", e);
        }
        return resized;
    }

    @Override
    public boolean isLocal() {
        return true;
    }

    @Override
    public boolean takeStopRequested() {
        return signals.take(Signals.STOP_REQUESTED);
    }

    @Override
    public boolean takeContinued() {
        return signals.take(Signals.CONTINUED);
    }

    /** Stops the process as Ctrl-Z does, and returns when it is continued. Close the terminal first. */
    public static void stopJob() throws IOException {
        Tty.stopJob();
    }

    @Override
    public void close() {
        signals.close();
        try {
            Objects.requireNonNull(tty).close();
        } catch (IOException | IllegalStateException e) {
            // Lanterna has restored the terminal by then, and objects only to losing its hook during a shutdown.
            LoggerFactory.getLogger(LocalDevice.class).debug("The terminal was closed during a shutdown", e);
        }
    }
}
