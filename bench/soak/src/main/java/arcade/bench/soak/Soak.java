package arcade.bench.soak;

import arcade.api.Key;
import arcade.bench.Report;
import arcade.core.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Wears one cabinet, on the real window and terminal displays, and compares what it holds before and after. */
final class Soak {
    /** All but B, which would cancel a game that is loading. */
    private static final List<Key> BUTTONS = List.of(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.SPACE, Key.ENTER);

    private static final double MEGABYTE = 1 << 20;

    /** What the cabinet's process holds, and how many processes it has besides. */
    private record Holdings(int threads, int descriptors, int processes, double heap, double resident) {}

    private final Bench bench;
    private final Cockpit cabinet;
    private final Random random = new Random(1);

    private int version;
    private int faults;

    private Soak(Bench bench, Cockpit cabinet) {
        this.bench = bench;
        this.cabinet = cabinet;
    }

    static void measure(Report report, int percent) throws IOException {
        Bench bench = new Bench("soak");
        bench.wrapDisplays();
        // util-linux's script lends the terminal display a terminal, and the words after it are one command.
        List<String> terminal = List.of(
                "sh", "-c", "TERM=xterm-256color exec script -qec \"stty cols 80 rows 24; exec '$0' $*\" /dev/null");
        try (Cockpit cabinet = new Cockpit(bench, terminal, "terminal")) {
            cabinet.await("MOOD");
            Soak soak = new Soak(bench, cabinet);
            soak.wear(Math.min(10, percent));
            Holdings before = soak.holdings();
            soak.wear(percent);
            Holdings after = soak.holdings();
            report.note("Display switches, and game launches", "each", 5 * percent);
            report.note("JAR replacements", "", 2 * percent);
            report.note("Random play", "s", 3 * percent);
            report.atMost("Error screens", "", soak.faults, 0);
            report.atMost("Threads gained, from " + before.threads(), "", after.threads() - before.threads(), 4);
            report.atMost(
                    "Descriptors gained, from " + before.descriptors(),
                    "",
                    after.descriptors() - before.descriptors(),
                    2);
            report.atMost(
                    "Processes gained, from " + before.processes(), "", after.processes() - before.processes(), 0);
            report.note("Live heap before", "MB", before.heap());
            report.atMost("Live heap gained", "MB", after.heap() - before.heap(), 3);
            report.note("Resident memory before", "MB", before.resident());
            report.atMost("Resident memory after", "MB", after.resident(), 256);
        }
    }

    private void wear(int percent) throws IOException {
        for (int i = 0; i < 2 * percent; i++) {
            bench.installSubject("version " + ++version);
            cabinet.tapUntil(Key.F5, "MOOD version " + version + ".");
        }
        for (int i = 0; i < 5 * percent; i++) {
            String other = cabinet.screen().startsWith("sdl") ? "terminal: " : "sdl: ";
            cabinet.tap(Key.F2);
            cabinet.await(other);
        }
        for (int i = 0; i < 5 * percent; i++) {
            cabinet.tap(Key.F3);
            cabinet.await("the next game", () -> Stream.of(" to start", "MOOD").anyMatch(cabinet.screen()::contains));
            mash(600);
        }
        for (int seconds = 0; seconds < 3 * percent; seconds += 6) {
            cabinet.tap(Key.F3);
            mash(3000);
            cabinet.order("+" + Key.BACKSPACE);
            Cockpit.pause(300);
            cabinet.order("-" + Key.BACKSPACE);
            mash(2700);
        }
        cabinet.tapUntil(Key.F3, "MOOD");
    }

    /** Presses buttons at random. It starts over at game over, where they would lead into the menus. */
    private void mash(long millis) {
        long began = System.nanoTime();
        while (System.nanoTime() - began < TimeUnit.MILLISECONDS.toNanos(millis)) {
            String screen = cabinet.screen();
            if (screen.contains("TILT!")) {
                System.err.println(screen);
                faults++;
                cabinet.tap(Key.DOWN);
                cabinet.tap(Key.ENTER);
            } else if (screen.contains("Watch the replay")) {
                cabinet.tap(Key.F5);
            } else if (screen.contains(" to start")) {
                cabinet.tap(Key.ENTER);
            } else if (screen.contains("MOOD")) {
                cabinet.tap(Key.UP);
            } else {
                Key key = BUTTONS.get(random.nextInt(BUTTONS.size()));
                cabinet.order("+" + key);
                Cockpit.pause(random.nextInt(100));
                cabinet.order("-" + key);
            }
        }
    }

    /** Waits until no run is being verified, and then counts. */
    private Holdings holdings() throws IOException {
        try (Store store = bench.store()) {
            cabinet.await("the verdicts", () -> store.unverified().join().isEmpty());
        }
        Cockpit.pause(2000);
        cabinet.order("weigh");
        ProcessHandle host = cabinet.process().children().findFirst().orElseThrow();
        Path proc = Path.of("/proc/" + host.pid());
        long kilobytes = Long.parseLong(Files.readAllLines(proc.resolve("status")).stream()
                .filter(line -> line.startsWith("VmRSS"))
                .findFirst()
                .orElseThrow()
                .replaceAll("\\D", ""));
        return new Holdings(
                count(proc.resolve("task")),
                count(proc.resolve("fd")),
                bench.processes().size(),
                Long.parseLong(Files.readString(bench.home.resolve("heap"))) / MEGABYTE,
                kilobytes / 1024.0);
    }

    private static int count(Path folder) {
        return Objects.requireNonNull(folder.toFile().list()).length;
    }
}
