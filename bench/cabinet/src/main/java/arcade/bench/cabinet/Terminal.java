package arcade.bench.cabinet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The far end of a pseudo-terminal: it answers a program's queries at once, and draws nothing. */
final class Terminal implements AutoCloseable {
    static final String F2 = "\033OQ";

    /** The cabinet ends each frame with this query. */
    private static final String STATUS = "\033[5n";

    private static final int OVERLAP = 64;

    final Program program;

    private final Map<String, String> answers;
    private volatile String awaited = STATUS;
    private volatile boolean seen;
    private final AtomicInteger frames = new AtomicInteger();

    /** Runs a command, in a terminal that gives these answers besides the ones that every terminal gives. */
    Terminal(ProcessBuilder command, int columns, int rows, Map<String, String> extras) throws IOException {
        answers = new TreeMap<>(Map.of("\033[c", "\033[?62;22c", STATUS, "\033[0n"));
        answers.putAll(extras);
        StringBuilder line = new StringBuilder("stty cols " + columns + " rows " + rows + "; exec");
        for (String word : command.command()) {
            line.append(" '").append(word.replace("'", "'\\''")).append('\'');
        }
        command.environment().putAll(Map.of("SHELL", "/bin/sh", "TERM", "xterm-256color", "COLORTERM", "truecolor"));
        command.environment().remove("TMUX");
        program = new Program(command.command("script", "-qec", line.toString(), "/dev/null")
                .redirectOutput(ProcessBuilder.Redirect.PIPE));
        Thread reader = new Thread(this::read, "terminal");
        reader.setDaemon(true);
        reader.start();
    }

    private void read() {
        byte[] buffer = new byte[1 << 16];
        String tail = "";
        try (InputStream in = program.process.getInputStream()) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                String text = tail + new String(buffer, 0, count, ISO_8859_1);
                react(text, tail.length());
                tail = text.substring(Math.max(0, text.length() - OVERLAP));
            }
        } catch (IOException closed) {
            // The program has ended.
        }
    }

    private synchronized void react(String text, int old) throws IOException {
        if (text.indexOf(awaited, old - awaited.length() + 1) >= 0) {
            seen = true;
        }
        Map<Integer, String> asked = new TreeMap<>();
        for (String query : answers.keySet()) {
            for (int at = text.indexOf(query, old - query.length() + 1); at >= 0; at = text.indexOf(query, at + 1)) {
                asked.put(at, query);
            }
        }
        for (String query : asked.values()) {
            frames.addAndGet(query.equals(STATUS) ? 1 : 0);
            type(Objects.requireNonNull(answers.get(query)));
        }
    }

    /** Types keys, and returns the time just before. */
    synchronized double type(String keys) throws IOException {
        double sent = Clock.now();
        OutputStream out = program.process.getOutputStream();
        out.write(keys.getBytes(ISO_8859_1));
        out.flush();
        return sent;
    }

    /** Has {@link #await} wait for this text, from now on. Until then it waits for the first frame. */
    synchronized void expect(String text) {
        awaited = text;
        seen = false;
    }

    double await() {
        return Clock.when("the terminal to show " + awaited.replace("\033", "ESC"), () -> seen);
    }

    int frames() {
        return frames.get();
    }

    @Override
    public void close() {
        // Signalled itself, script would wait two seconds before ending.
        program.process.children().forEach(ProcessHandle::destroy);
        program.process.onExit().join();
    }
}
