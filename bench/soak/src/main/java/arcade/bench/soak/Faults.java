package arcade.bench.soak;

import arcade.api.Key;
import arcade.bench.Report;
import java.io.IOException;
import java.util.List;

/** Times the way from a button that makes a game fail to the error screen over the menu. */
final class Faults {
    private static final List<String> MOODS = List.of(
            "throws",
            "loops",
            "blocks",
            "overflows the stack",
            "fills the heap with arrays",
            "fills the heap with small objects",
            "exits",
            "halts",
            "floods its output",
            "draws a million shapes");

    private Faults() {}

    static void measure(Report report) throws IOException {
        Bench bench = new Bench("faults");
        for (String mood : MOODS) {
            bench.installSubject(mood);
            try (Cockpit cabinet = new Cockpit(bench, List.of(), "pilot")) {
                cabinet.await("MOOD");
                long began = System.nanoTime();
                cabinet.tap(Key.SPACE);
                cabinet.await("TILT!");
                report.atMost("Back at the menu when a game " + mood, "s", (System.nanoTime() - began) / 1e9, 3);
            }
        }
    }
}
