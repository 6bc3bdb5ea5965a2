package arcade.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Background;
import arcade.core.base.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Drains what a game prints, so that it never blocks, and passes on the first megabyte of each run. */
final class GameOutput {
    private static final int LIMIT = 1 << 20;
    private static final int MAX_LINE = 4096;

    /** What a line counts for besides its text, for the date and level that the log puts before it. */
    private static final int LINE_OVERHEAD = 40;

    private final Consumer<String> sink;
    private final AtomicLong room = new AtomicLong(LIMIT);
    private final CompletableFuture<Boolean> drained;
    private final boolean confined;
    private final Set<Refusal> advised = ConcurrentHashMap.newKeySet();
    private volatile String lastLine = "";

    GameOutput(Consumer<String> sink, boolean confined, Background background, InputStream printed) {
        this.sink = sink;
        this.confined = confined;
        drained = background.call("game output", () -> {
            drain(printed);
            return true;
        });
    }

    void newRun() {
        room.set(LIMIT);
    }

    void add(String line) {
        long before = room.getAndAdd(-(line.getBytes(UTF_8).length + (long) LINE_OVERHEAD));
        if (before > 0) {
            lastLine = Printable.text(line);
            sink.accept(room.get() > 0 ? lastLine : "(The game has printed its limit of 1 MB; the rest is dropped.)");
            // This is all that shows of a refusal that the game has caught, or that another of its threads met.
            if (confined) {
                Refusal.shownBy(line)
                        .filter(advised::add)
                        .ifPresent(refusal -> sink.accept("(" + refusal.advice() + ")"));
            }
        }
    }

    /** Says whether the process, and every child that shares its output, is gone. */
    boolean hasEnded() {
        return drained.isDone();
    }

    /** Waits briefly for the rest of an ended process's output. */
    void finish() {
        var unused = Background.await(drained, 100_000_000);
    }

    String lastLine() {
        return lastLine;
    }

    private void drain(InputStream printed) {
        try (Reader text = new InputStreamReader(printed, UTF_8)) {
            StringBuilder line = new StringBuilder();
            char[] chunk = new char[MAX_LINE];
            for (int length = text.read(chunk); length >= 0; length = text.read(chunk)) {
                for (int i = 0; i < length && room.get() > 0; i++) {
                    if (chunk[i] != '\n' && chunk[i] != '\r') {
                        line.append(chunk[i]);
                    }
                    if (chunk[i] == '\n' || line.length() == MAX_LINE) {
                        add(line.toString());
                        line.setLength(0);
                    }
                }
            }
            if (!line.isEmpty()) {
                add(line.toString());
            }
        } catch (IOException closed) {
            // The process has been ended.
        }
    }
}
