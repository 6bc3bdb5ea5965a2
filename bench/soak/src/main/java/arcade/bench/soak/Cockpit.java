package arcade.bench.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Key;
import arcade.bench.soak.plugin.Pilot;
import arcade.core.base.Disk;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A running cabinet, played and watched through its {@link Pilot}. */
final class Cockpit implements AutoCloseable {
    private static final long PATIENCE_NANOS = 120_000_000_000L;

    private final Bench bench;
    private final BufferedReader screens;
    private final Process process;

    private String screen = "";

    /** Starts a run of the subject on a display. */
    Cockpit(Bench bench, List<String> wrapper, String display) throws IOException {
        this.bench = bench;
        Files.deleteIfExists(bench.home.resolve("orders"));
        screens = new BufferedReader(new InputStreamReader(
                Files.newInputStream(Files.writeString(bench.home.resolve("screens"), "")), UTF_8));
        process =
                bench.command(wrapper, "play", "subject", "--display", display).start();
    }

    Process process() {
        return process;
    }

    /** Returns the texts that are showing, behind the display's id. */
    String screen() {
        try {
            for (String line = screens.readLine(); line != null; line = screens.readLine()) {
                screen = line;
            }
            return screen;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives orders, and waits until the pilot has taken them or the cabinet is gone. */
    void order(String... orders) {
        Path file = bench.home.resolve("orders");
        try {
            Disk.replace(file, String.join("\n", orders).getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        await("the pilot", () -> !Files.exists(file) || !process.isAlive());
    }

    void tap(Key key) {
        order("+" + key, "-" + key);
    }

    void await(String text) {
        await(text, () -> screen().contains(text));
    }

    void await(String what, BooleanSupplier condition) {
        long began = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - began > PATIENCE_NANOS) {
                throw new IllegalStateException("Gave up waiting for " + what + ". The screen was: " + screen());
            }
            pause(2);
        }
    }

    /** Presses a key now and then until a text shows. */
    void tapUntil(Key key, String text) {
        await(text, () -> {
            for (int look = 0; look < 70; look++) {
                if (screen().contains(text)) {
                    return true;
                }
                pause(10);
            }
            tap(key);
            return false;
        });
    }

    static void pause(long millis) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    @Override
    public void close() throws IOException {
        try (screens) {
            order("close");
            process.onExit()
                    .completeOnTimeout(process, 20, TimeUnit.SECONDS)
                    .join()
                    .destroyForcibly();
        }
    }
}
