package arcade.bench.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Key;
import arcade.bench.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Kills a cabinet at random moments while it finishes run after run, and looks for every score that it showed as saved. */
final class Kills {
    private static final Pattern SAVED = Pattern.compile("GAME OVER[ ×]+SCORE ([\\d,]+) (★ )?RANK");
    private static final int LONGEST_MILLIS = 700;

    private Kills() {}

    static void measure(Report report, int kills) throws IOException {
        Bench bench = new Bench("kills");
        Random random = new Random(1);
        Set<Long> shown = new HashSet<>();
        for (int kill = 0; kill < kills; kill++) {
            try (Cockpit cabinet = new Cockpit(bench, List.of(), "pilot")) {
                // Every fourth kill, the first included, falls in the start, while files are being made.
                if (kill % 4 != 0) {
                    cabinet.await("MOOD");
                }
                CompletableFuture.delayedExecutor(random.nextInt(LONGEST_MILLIS), TimeUnit.MILLISECONDS)
                        .execute(cabinet.process()::destroyForcibly);
                play(cabinet);
            }
            SAVED.matcher(new String(Files.readAllBytes(bench.home.resolve("screens")), UTF_8))
                    .results()
                    .forEach(match -> shown.add(Long.valueOf(match.group(1).replace(",", ""))));
        }
        bench.command(List.of(), "list").start().onExit().join();
        report.note("Kills", "", kills);
        report.atLeast("Scores shown as saved", "", shown.size(), kills / 4.0);
        bench.runs().forEach(run -> shown.remove(run.score()));
        report.atMost("Of those, lost", "", shown.size(), 0);
        try (Stream<Path> files = Files.walk(bench.home)) {
            long left = files.filter(file -> bench.temp.equals(file.getParent())
                            || file.getFileName().toString().matches("damaged.*|.*\\.part"))
                    .count();
            report.atMost("Damaged, temporary or half-written files after the next start", "", (double) left, 0);
        }
        report.atMost("Processes left after the kills", "", bench.processes().size(), 0);
    }

    private static void play(Cockpit cabinet) {
        while (cabinet.process().isAlive()) {
            String screen = cabinet.screen();
            cabinet.tap(SAVED.matcher(screen).find() ? Key.F5 : Key.SPACE);
        }
    }
}
