package arcade.bench.web;

import arcade.bench.Report;
import arcade.bench.Samples;
import arcade.bench.web.chromium.Chromium;
import arcade.bench.web.chromium.Tab;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A long and a short replay, opened from the Scores page in a browser, and dragged to the end and back. */
final class Scrubbing {
    private static final int STEPS_A_MINUTE = 3600;
    private static final int MOVES = 60;
    private static final int JUMPS = 20;

    /** Where the replay's bar begins and ends, as fractions of the screen's width. */
    private static final double BAR_START = 26.1 / 80;

    private static final double BAR_END = 79.5 / 80;

    /** It is first in the menu, never ends, and shows the number of its step as a colour, beside a white pixel. */
    private static final String GAME = """
            import arcade.api.*;
            import java.util.*;
            public class Aimless implements Plugin, GameModule {
                static class Thing { int x; int y; }
                final List<Thing> things = new ArrayList<>();
                GameContext context;
                int steps;
                public Header getHeader() { return Header.game(MAGIC, "aimless", "Aimless"); }
                public GameModule getModule() { return new Aimless(); }
                public void init(GameContext given) { context = given; }
                public void restart() {
                    steps = 0;
                    things.clear();
                    while (things.size() < 100) things.add(new Thing());
                }
                public void handleEvent(Event event) { things.set(steps % things.size(), new Thing()); }
                public void addTicks(long micros) {
                    steps++;
                    for (Thing thing : things) {
                        thing.x = Math.floorMod(thing.x + context.random().nextInt(-2, 4), 640);
                        thing.y = Math.floorMod(thing.y + context.random().nextInt(-2, 4), 384);
                    }
                }
                public List<Drawable> getDrawables() {
                    List<Drawable> picture = new ArrayList<>();
                    for (Thing thing : things) picture.add(Rect.of(thing.x, thing.y, 8, 8, Color.GREEN));
                    picture.add(Rect.of(0, 128, 1, 1, Color.rgb(0xFFFFFF)));
                    picture.add(Rect.of(1, 128, 1, 1, Color.rgb(steps)));
                    return picture;
                }
            }
            """;

    /** Notes when the canvas gets each step's picture, and counts from the last press of a key or the mouse. */
    private static final String PROBE = """
            window.shown = {step: 0, times: []};
            let pressedAt;
            for (const type of ["keydown", "pointerdown"]) {
              addEventListener(type, event => { pressedAt = event.timeStamp; shown.times = []; }, true);
            }
            const present = monitor.present;
            monitor.present = function (...picture) {
              present.apply(this, picture);
              const [white, , , , red, green, blue] = this.picture.getContext("2d").getImageData(0, 128, 2, 1).data;
              const step = red << 16 | green << 8 | blue;
              if (white === 255 && step !== shown.step) {
                shown.step = step;
                shown.times.push(performance.now() - pressedAt);
              }
            };
            true""";

    private final Report report;
    private final int steps;
    private final String name;
    private final Path home;

    private Scrubbing(Report report, int minutes) {
        this.report = report;
        steps = minutes * STEPS_A_MINUTE;
        name = "Replay of " + minutes + " minutes: ";
        home = Rig.WORK.resolve("scrub-" + minutes);
    }

    static void measure(Report report) throws IOException, InterruptedException {
        Path source = Files.writeString(Rig.WORK.resolve("Aimless.java"), GAME);
        Path jar = Rig.WORK.resolve("aimless.jar");
        Rig.run(Rig.arcade("build", source, "--out", jar));
        try (Chromium browser = new Chromium(Rig.WORK.resolve("scrub"))) {
            for (int minutes : List.of(12, 120)) {
                Scrubbing replay = new Scrubbing(report, minutes);
                replay.store(jar);
                replay.watch(browser);
            }
        }
    }

    private ProcessBuilder arcade(Object... arguments) {
        ProcessBuilder builder = Rig.arcade(arguments);
        builder.environment().put("ARCADE_HOME", home.toString());
        return builder;
    }

    /** Records a run with four presses a second, and adds it to the imported scores. */
    private void store(Path jar) throws IOException, InterruptedException {
        Files.copy(jar, Files.createDirectories(home.resolve("lib")).resolve("aimless.jar"));
        Path input = Files.writeString(
                home.resolve("input.txt"),
                IntStream.iterate(0, step -> step < steps, step -> step + 15)
                        .mapToObj(step -> step + " down A\n" + (step + 5) + " up A\n")
                        .collect(Collectors.joining()));
        Path file = home.resolve("run.replay");
        Rig.run(arcade("run", "aimless", "--frames", steps, "--input", input, "--record", file));
        Rig.run(arcade("replay", file, "--add"));
    }

    private void watch(Chromium browser) throws IOException, InterruptedException {
        Process cabinet = arcade("--display", "web", "--player", "Bench").start();
        try (Tab tab = browser.newTab()) {
            tab.resize(700, 460, 1, false)
                    .open(Rig.await(cabinet, "http://\\S+").group());
            Rig.await(tab, "!monitor.canvas.hidden");
            Thread.sleep(2000);
            // Scores, its last table, the run in that, and Watch.
            for (String key : List.of("ArrowRight", "Enter", "ArrowLeft", "ArrowUp", "Enter")) {
                tab.tap(key);
                Thread.sleep(400);
            }
            tab.evaluate(PROBE);
            tab.tap("Enter");
            report.note(name + "Watch to the first picture", "ms", awaitPictures(tab, "shown.step > 0")[0]);
            tab.tap("Enter");
            scrub(tab);
        } finally {
            Rig.stop(cabinet);
        }
    }

    private void scrub(Tab tab) throws IOException, InterruptedException {
        double[] forward = drag(tab, BAR_START, BAR_END, "shown.step === " + steps);
        report.note(name + "first drag to the end, until its picture", "ms", forward[forward.length - 1]);
        report.note(
                name + "longest wait for a picture on the way",
                "ms",
                gaps(forward).percentile(100));

        Samples back = gaps(drag(tab, BAR_END, 0, "shown.step === 1"));
        report.note(name + "dragging back, median wait for a picture", "ms", back.median());
        report.note(name + "dragging back, longest", "ms", back.percentile(100));

        Samples jumps = new Samples();
        Random random = new Random(1);
        for (int i = 0; i < JUMPS; i++) {
            tab.click(onBar(tab, random.nextDouble(BAR_START, BAR_END)));
            jumps.add(awaitPictures(tab, "true")[0]);
        }
        report.note(name + "a click on the bar to its picture, median", "ms", jumps.median());
        report.note(name + "a click on the bar, longest", "ms", jumps.percentile(100));
    }

    /** Chromium takes one move a frame, so a drag lasts about a second. */
    private static double[] drag(Tab tab, double from, double to, String arrived)
            throws IOException, InterruptedException {
        Tab.Point start = onBar(tab, Math.min(from, BAR_END - 0.01));
        double distance = onBar(tab, to).x() - start.x();
        tab.drag(IntStream.rangeClosed(0, MOVES)
                .mapToObj(i -> new Tab.Point(start.x() + distance * i / MOVES, start.y()))
                .toList());
        return awaitPictures(tab, arrived);
    }

    private static Tab.Point onBar(Tab tab, double across) {
        return tab.within("canvas", across, 23.5 / 24);
    }

    /** Returns when each picture came, in milliseconds since the last press, once there is one and a condition holds. */
    private static double[] awaitPictures(Tab tab, String condition) throws IOException, InterruptedException {
        Rig.await(tab, "shown.times.length > 0 && " + condition);
        return tab.evaluate("shown.times")
                .valueStream()
                .mapToDouble(JsonNode::asDouble)
                .toArray();
    }

    private static Samples gaps(double[] times) {
        Samples gaps = new Samples();
        for (int i = 0; i < times.length; i++) {
            gaps.add(times[i] - (i == 0 ? 0 : times[i - 1]));
        }
        return gaps;
    }
}
