package arcade.bench.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Key;
import arcade.core.base.Background;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;

/** OpenSSH's client as a guest, under a stand-in for a true-colour terminal that answers its queries and draws nothing. */
final class SshClient implements Client {
    private static final String FRAME = "\033[?2026h";
    private static final Map<String, String> ANSWERS =
            Map.of("\033[?2026$p", "\033[?2026;2$y", "\033[c", "\033[?62c", "\033[5n", "\033[0n");
    private static final Map<Key, String> KEYS = Map.of(
            Key.ENTER,
            "\r",
            Key.SPACE,
            " ",
            Key.UP,
            "\033[A",
            Key.RIGHT,
            "\033[C",
            Key.LEFT,
            "\033[D",
            Key.F5,
            "\033[15~");

    private final Process ssh;
    private final StringBuilder sinceKey = new StringBuilder();
    private long frames;
    private long bytes;

    SshClient(URI address, String name, int columns, int rows) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                "ssh",
                "-tt",
                "-q",
                "-F",
                "/dev/null",
                "-e",
                "none",
                "-p",
                String.valueOf(address.getPort()),
                "-o",
                "StrictHostKeyChecking=no",
                "-o",
                "UserKnownHostsFile=/dev/null",
                "-o",
                "PubkeyAuthentication=no",
                "-o",
                "SetEnv=COLORTERM=truecolor COLUMNS=" + columns + " LINES=" + rows,
                address.getUserInfo() + "@" + address.getHost());
        builder.environment().put("TERM", "xterm-256color");
        ssh = builder.redirectErrorStream(true).start();
        new Background().start("terminal", this::read);
        await("Choose");
        tap(Key.ENTER);
        await("Type");
        type(name + "\r");
    }

    private void read() {
        byte[] buffer = new byte[1 << 16];
        // A sequence may be cut in two by a read.
        String unfinished = "";
        try (InputStream output = ssh.getInputStream()) {
            for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
                String text = unfinished + new String(buffer, 0, count, StandardCharsets.ISO_8859_1);
                unfinished = text.substring(Math.max(0, text.length() - FRAME.length() - 1));
                follow(text, text.length() - count);
            }
        } catch (IOException closed) {
            // Its frames stop, which the benchmark reports.
        }
    }

    /** Takes output whose first characters, so many, have been seen before. */
    private synchronized void follow(String text, int seen) {
        bytes += text.length() - seen;
        sinceKey.append(text, seen, text.length());
        frames += count(text, FRAME, seen);
        ANSWERS.forEach((query, answer) -> write(answer.repeat(count(text, query, seen))));
    }

    private static int count(String text, String sequence, int seen) {
        int found = 0;
        for (int at = text.indexOf(sequence, seen - sequence.length() + 1);
                at >= 0;
                at = text.indexOf(sequence, at + 1)) {
            found++;
        }
        return found;
    }

    private void write(String text) {
        try {
            ssh.getOutputStream().write(text.getBytes(UTF_8));
            ssh.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized void type(String text) {
        sinceKey.setLength(0);
        write(text);
    }

    @Override
    public void tap(Key key) {
        type(Objects.requireNonNull(KEYS.get(key)));
    }

    @Override
    public synchronized boolean shows(String text) {
        return sinceKey.indexOf(text) >= 0;
    }

    @Override
    public synchronized long frames() {
        return frames;
    }

    @Override
    public synchronized long bytes() {
        return bytes;
    }

    @Override
    public void close() {
        ssh.destroy();
    }
}
