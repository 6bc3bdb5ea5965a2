package arcade.bench.web;

import arcade.bench.Report;
import arcade.bench.Samples;
import arcade.bench.web.chromium.Chromium;
import arcade.bench.web.chromium.Tab;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** From a key's event in the page, through the cabinet and its game, until the canvas has the changed pixels. */
final class Latency {
    private static final int WARM_UP = 30;
    private static final int PRESSES = 300;

    private static final String GAME = """
            import arcade.api.*;
            import java.util.List;
            public class Flip implements Plugin, GameModule {
                int presses;
                int steps;
                public Header getHeader() { return Header.game(MAGIC, "flip", "Flip"); }
                public GameModule getModule() { return new Flip(); }
                public void restart() {}
                public void handleEvent(Event event) { presses += event.pressed(Button.A) ? 1 : 0; }
                public void addTicks(long micros) { steps++; }
                public List<Drawable> getDrawables() {
                    return List.of(
                            Rect.of(0, 0, 64, 64, Color.rgb(presses % 200 + 1)),
                            Rect.of(steps % 600, 200, 32, 32, Color.RED));
                }
            }
            """;

    private static final String PROBE = """
            const present = monitor.present;
            let pressedAt, blue;
            addEventListener("keydown", event => pressedAt = event.timeStamp, true);
            window.delays = [];
            monitor.present = function (width, height, areas) {
              present.call(this, width, height, areas);
              const corner = areas.find(area => area.x === 0 && area.y === 0);
              const now = corner ? new Uint8Array(corner.pixels)[2] : blue;
              if (now !== blue && pressedAt) delays.push(performance.now() - pressedAt);
              blue = now;
            };
            true""";

    private Latency() {}

    static void measure(Report report) throws Exception {
        Path jar = Rig.WORK.resolve("flip.jar");
        Rig.run(Rig.arcade("build", Files.writeString(Rig.WORK.resolve("Flip.java"), GAME), "--out", jar));
        Process cabinet = Rig.arcade("play", jar, "--display", "web").start();
        try (Chromium browser = new Chromium(Rig.WORK.resolve("latency"))) {
            Tab tab = browser.newTab()
                    .resize(700, 460, 1, false)
                    .open(Rig.await(cabinet, "http://\\S+").group());
            Rig.await(tab, "!monitor.canvas.hidden");
            Thread.sleep(3000);
            tab.evaluate(PROBE);
            Random random = new Random(1);
            for (int i = 0; i < WARM_UP + PRESSES; i++) {
                tab.key("Space", " ", true);
                Thread.sleep(60);
                tab.key("Space", " ", false);
                Thread.sleep(20 + random.nextInt(17));
            }
            Samples delays = new Samples();
            tab.evaluate("delays.slice(" + WARM_UP + ")").forEach(delay -> delays.add(delay.asDouble()));
            report.note("Key to canvas, median", "ms", delays.median());
            report.atMost("Key to canvas, p99", "ms", delays.percentile(99), 2000.0 / 60);
        } finally {
            Rig.stop(cabinet);
        }
    }
}
