package arcade.bench.cabinet;

import arcade.core.process.InstalledPlugin;
import arcade.core.replay.ReplayFile;
import arcade.runtime.step.Ticks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The CPU of a bot's run at 60 Hz, in two cabinets side by side, of which one has that game's snapshots turned off. */
final class SnapshotCost {
    private static final int MILLIS = 30_000;

    private SnapshotCost() {}

    static void measure(Rig rig) throws IOException, ReflectiveOperationException {
        Player with = rig.player();
        Player without = rig.player();
        for (InstalledPlugin game : with.plugins().games()) {
            Path file = rig.newFolder().resolve("run.replay");
            Files.write(file, ReplayFile.encode(Bots.play(with, game, 60 * Ticks.PER_SECOND)));
            without.remember("no-snapshots." + game.digest(), "true");
            try (Terminal first = watch(with, file);
                    Terminal second = watch(without, file)) {
                Clock.pass(2000);
                CompletableFuture<Double> plain = CompletableFuture.supplyAsync(() -> second.program.load(MILLIS));
                double rise = 100 * (first.program.load(MILLIS) / plain.join() - 1);
                rig.report.atMost("CPU that snapshots add to " + game.name(), "%", rise, 10);
            }
        }
    }

    private static Terminal watch(Player player, Path replay) throws IOException {
        return new Terminal(player.arcade("replay", replay, "--display", "terminal"), 80, 24, Map.of());
    }
}
