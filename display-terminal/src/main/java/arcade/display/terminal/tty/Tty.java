package arcade.display.terminal.tty;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyDecodingProfile;
import com.googlecode.lanterna.terminal.ansi.UnixLikeTerminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Lanterna's life cycle for the terminal on standard input and output: raw mode, the alternate screen, and a shutdown
 * hook that undoes both. Its own Unix terminal is not used, because that one leaves a resize handler behind, resets the
 * interrupt key, and waits five seconds for the size of a silent terminal.
 */
final class Tty extends UnixLikeTerminal {
    private static final long TIMEOUT_MILLIS = 3000;
    private static final long SLICE_MILLIS = 100;
    private static final TerminalSize ASSUMED_SIZE = new TerminalSize(80, 24);

    private final AsyncOutput output;
    private final Runnable beforeLeaving;
    private String settings = "";
    private TerminalSize size = ASSUMED_SIZE;
    private boolean entered;

    Tty(AsyncOutput output, Runnable beforeLeaving) throws IOException {
        super(InputStream.nullInputStream(), output, UTF_8, CtrlCBehaviour.TRAP);
        this.output = output;
        this.beforeLeaving = beforeLeaving;
    }

    /** Takes the terminal over, or throws and leaves it as it was. */
    synchronized void open() throws IOException {
        super.acquire();
        enterPrivateMode();
        entered = true;
    }

    /** Does nothing: Lanterna calls it from its constructor, before the fields here are set. */
    @Override
    protected void acquire() {}

    /** Saves the settings, turns raw mode on and reads the size, all with one shell, as each costs milliseconds. */
    @Override
    protected void saveTerminalSettings() throws IOException {
        String answer = shell("test -t 0 && test -t 1 && stty -g >&2 && stty size >&2 && stty raw -echo -iexten");
        int lineEnd = answer.indexOf('\n');
        settings = answer.substring(0, lineEnd);
        size = parseSize(answer.substring(lineEnd + 1));
    }

    @Override
    protected synchronized void restoreTerminalSettings() throws IOException {
        if (!settings.isEmpty()) {
            String saved = settings;
            settings = "";
            // The stty of uutils rejects what its own -g prints: https://github.com/uutils/coreutils/issues/8608
            shell("stty \"$1\" || stty sane", saved);
        }
    }

    @Override
    public synchronized void exitPrivateMode() throws IOException {
        if (entered) {
            entered = false;
            beforeLeaving.run();
            super.exitPrivateMode();
            output.drain(TIMEOUT_MILLIS);
            output.close();
        }
    }

    @Override
    protected void canonicalMode(boolean enabled) {}

    @Override
    protected void keyEchoEnabled(boolean enabled) {}

    @Override
    protected void keyStrokeSignalsEnabled(boolean enabled) {}

    @Override
    protected void registerTerminalResizeListener(Runnable onResize) {}

    @Override
    protected KeyDecodingProfile getDefaultKeyDecodingProfile() {
        return List::of;
    }

    TerminalSize size() {
        return size;
    }

    void measure() throws IOException {
        size = parseSize(shell("stty size >&2"));
    }

    /** Stops this job as the terminal would have, and returns when it is continued. */
    static void stopJob() throws IOException {
        // The shell is in the job too, so it ends only after the job has stopped and gone on.
        Process shell = new ProcessBuilder("/bin/sh", "-c", "kill -s TSTP 0")
                .inheritIO()
                .start();
        await(shell, Long.MAX_VALUE);
    }

    private static TerminalSize parseSize(String rowsAndColumns) throws IOException {
        String[] numbers = rowsAndColumns.strip().split(" ", -1);
        try {
            int rows = Integer.parseInt(numbers[0]);
            int columns = Integer.parseInt(numbers[numbers.length - 1]);
            return sizeOrAssumed(columns, rows);
        } catch (NumberFormatException e) {
            throw new IOException("stty gave no size: " + rowsAndColumns, e);
        }
    }

    /** A serial line or a bare pseudo-terminal has no size. */
    static TerminalSize sizeOrAssumed(int columns, int rows) {
        return rows <= 0 || columns <= 0 ? ASSUMED_SIZE : new TerminalSize(columns, rows);
    }

    /** Runs a script on the terminal, and returns what it wrote to standard error. */
    private static String shell(String script, String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", "-c", script, "sh")
                .redirectInput(Redirect.INHERIT)
                .redirectOutput(Redirect.INHERIT);
        builder.command().addAll(List.of(arguments));
        Process shell = builder.start();
        try (InputStream answer = shell.getErrorStream()) {
            // Counted in slices, because in the background the job stops here until it is given the terminal.
            for (long waited = 0; !await(shell, SLICE_MILLIS); waited += SLICE_MILLIS) {
                if (waited > TIMEOUT_MILLIS) {
                    shell.destroyForcibly();
                    throw new IOException("the terminal does not respond");
                }
            }
            if (shell.exitValue() != 0) {
                throw new IOException("standard input and output are not a terminal");
            }
            return new String(answer.readAllBytes(), UTF_8);
        }
    }

    private static boolean await(Process process, long millis) throws IOException {
        try {
            return process.waitFor(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for the terminal");
        }
    }
}
