package arcade.bench.terminal;

import static arcade.bench.terminal.Workload.HEIGHT;
import static arcade.bench.terminal.Workload.WIDTH;

import arcade.api.Frame;
import arcade.api.Pixels;
import arcade.bench.Report;
import arcade.display.terminal.cells.CellEncoder;
import arcade.display.terminal.cells.Cells;
import arcade.display.terminal.cells.Depth;
import arcade.display.terminal.cells.Output;
import arcade.display.terminal.graphics.ImageTiles;
import arcade.display.terminal.graphics.KittyTiles;
import arcade.display.terminal.graphics.Placement;
import arcade.display.terminal.graphics.SixelTiles;
import arcade.display.terminal.paint.CellPainter;
import arcade.display.terminal.paint.Layout;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Scene;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;

/**
 * Counts the bytes of each bundled game's demo. Then gives the encoder and Lanterna's Screen the same true-colour cells,
 * frame by frame, and compares their CPU time and bytes. Each scene is played several times and each side's best time
 * counts; the first frame of each is left out.
 */
public final class Main {
    private static final int FRAMES = 120;
    private static final int ROUNDS = 6;
    private static final int DEMO_STEPS = 1800;
    private static final int CELL_WIDTH = 9;
    private static final int CELL_HEIGHT = 18;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private Main() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Report report = new Report();
        for (String game : Demo.games()) {
            demo(report, game);
        }
        for (Workload workload : Workload.values()) {
            List<Scene> scenes = workload.scenes(FRAMES + 1);
            cells(report, workload.title + ", 200x60", scenes, 200, 60);
            cells(report, workload.title + ", 80x24", scenes, 80, 24);
        }
        for (Workload workload : Workload.values()) {
            List<Scene> scenes = workload.scenes(FRAMES + 1);
            Placement kitty = Placement.stretched(WIDTH, HEIGHT, 120, 36, CELL_WIDTH, CELL_HEIGHT);
            Placement sixel = Placement.scaled(WIDTH, HEIGHT, 120, 36, CELL_WIDTH, CELL_HEIGHT);
            graphics(report, workload.title + ", 120x36, kitty", scenes, new KittyTiles(kitty));
            graphics(report, workload.title + ", 120x36, sixel", scenes, new SixelTiles(sixel, 256));
        }
        report.exit();
    }

    private static void demo(Report report, String game) throws IOException, ReflectiveOperationException {
        List<Scene> scenes = Demo.scenes(game, DEMO_STEPS);
        String title = "The demo of " + game + ", 120x36";
        report.note(title, "kB/s", kilobytesASecond(scenes, false));
        report.note(title + ", in xterm or tmux", "kB/s", kilobytesASecond(scenes, true));
    }

    private static double kilobytesASecond(List<Scene> scenes, boolean rawFont) {
        CellPainter painter = painter(scenes.get(0), 120, 36);
        CellEncoder encoder = new CellEncoder(120, 36, Depth.TRUE, rawFont);
        Frames frames = new Frames();
        Output out = new Output();
        long bytes = 0;
        for (Scene scene : scenes) {
            out.clear();
            encoder.encode(painter.paint(frames.next(scene, List.of(), false)), out);
            bytes += out.length();
        }
        return bytes * 60.0 / scenes.size() / 1000;
    }

    private static CellPainter painter(Scene scene, int columns, int rows) {
        boolean glyphs = !Layout.hasRoomForBlocks(scene.width(), scene.height(), columns, rows);
        return new CellPainter(
                Layout.fit(scene.width(), scene.height(), columns, rows, glyphs), columns, rows, Depth.TRUE);
    }

    private static void cells(Report report, String title, List<Scene> scenes, int columns, int rows)
            throws IOException {
        CellPainter painter = painter(scenes.get(0), columns, rows);
        CellEncoder encoder = new CellEncoder(columns, rows, Depth.TRUE, false);
        LanternaPeer lanterna = new LanternaPeer(columns, rows);
        Frames frames = new Frames();
        Output out = new Output();
        Meter painting = new Meter();
        Meter ours = new Meter();
        Meter theirs = new Meter();
        for (int round = 0; round < ROUNDS; round++) {
            for (int step = 0; step < scenes.size(); step++) {
                Frame frame = frames.next(scenes.get(step), List.of(), false);
                painting.start();
                Cells cells = painter.paint(frame);
                painting.stop(step, 0);

                ours.start();
                out.clear();
                encoder.encode(cells, out);
                ours.stop(step, out.length());

                lanterna.prepare(cells);
                theirs.start();
                theirs.stop(step, lanterna.refresh());
            }
        }
        report.cost(title + ": encoding a frame", "µs", ours.micros(), "Lanterna", theirs.micros(), 5);
        report.cost(title + ": size of a frame", "bytes", ours.bytes(), "Lanterna", theirs.bytes(), 1.25);
        report.note(title + ": painting the cells for either", "µs", painting.micros());
    }

    private static void graphics(Report report, String title, List<Scene> scenes, ImageTiles tiles) {
        Frames frames = new Frames();
        Output out = new Output();
        Meter meter = new Meter();
        for (int round = 0; round < 2; round++) {
            for (int step = 0; step < scenes.size(); step++) {
                Pixels pixels = frames.next(scenes.get(step), List.of(), false).pixels();
                meter.start();
                out.clear();
                tiles.draw(pixels, out);
                meter.stop(step, out.length());
            }
        }
        report.note(title + ": encoding a frame", "µs", meter.micros());
        report.note(title + ": size of a frame", "bytes", meter.bytes());
    }

    /** Adds up the CPU time and the bytes of one round after another. */
    private static final class Meter {
        private long started;
        private long nanos;
        private long bytes;
        private long bestNanos = Long.MAX_VALUE;

        void start() {
            started = THREADS.getCurrentThreadCpuTime();
        }

        void stop(int step, int size) {
            long spent = THREADS.getCurrentThreadCpuTime() - started;
            nanos = step == 0 ? 0 : nanos + spent;
            bytes = step == 0 ? 0 : bytes + size;
            if (step == FRAMES) {
                bestNanos = Math.min(bestNanos, nanos);
            }
        }

        double micros() {
            return bestNanos / 1000.0 / FRAMES;
        }

        double bytes() {
            return (double) bytes / FRAMES;
        }
    }
}
