package arcade.bench.cabinet;

import arcade.bench.Samples;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.core.run.Timeline;
import arcade.core.screens.Words;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;

/** Continuing a long run from the menu, and then rewinding it. */
final class Resuming {
    private static final int MINUTE = 60 * Ticks.PER_SECOND;
    private static final int BRIEF_STEPS = Ticks.PER_SECOND / 4;
    private static final int LONG_STEPS = 30 * Ticks.PER_SECOND;
    private static final int BRIEF_REWINDS = 5;

    private Resuming() {}

    static void bundled(Rig rig) throws IOException, ReflectiveOperationException {
        Player player = rig.player();
        for (InstalledPlugin game : player.plugins().games()) {
            for (int minutes : new int[] {1, 10}) {
                Replay replay = Bots.play(player, game, minutes * MINUTE);
                String name = Words.time(replay.end().steps()) + " of " + game.name();
                try (SuspendedRun run = new SuspendedRun(player, replay)) {
                    rig.report.atMost("Resuming " + name + ", after 0.5 s in the menu", "ms", run.resume(500), 2000);
                    rewind(rig, run, name, 35);
                }
            }
        }
    }

    static void endless(Rig rig) throws IOException {
        Player player = rig.player();
        Path source = rig.newFolder().resolve("Endless.java");
        try (InputStream in = Objects.requireNonNull(Resuming.class.getResourceAsStream("Endless.txt"))) {
            Files.copy(in, source);
        }
        player.start("build", source).finish();
        Replay quick;
        try (Timeline run =
                player.headless(Objects.requireNonNull(player.plugins().game("endless")))) {
            run.begin(new RunStart(1, OptionalLong.empty(), Map.of("hurry", "")), new InputLog());
            run.await(60L * MINUTE);
            quick = run.record(Player.NAME, false);
        }
        Replay slow = new Replay(
                quick.game(),
                quick.jar(),
                quick.player(),
                false,
                RunStart.fresh(1),
                quick.input(),
                quick.checkpoints(),
                quick.end(),
                0);
        try (SuspendedRun run = new SuspendedRun(player, slow)) {
            String name = "an hour of steps that take 1 ms";
            rig.report.note("Resuming " + name, "s", run.resume(0) / 1000);
            rewind(rig, run, name, 100);
        }
    }

    private static void rewind(Rig rig, SuspendedRun run, String name, double limit) throws IOException {
        Samples brief = new Samples();
        for (int i = 0; i < BRIEF_REWINDS; i++) {
            brief.add(run.rewind(BRIEF_STEPS));
        }
        rig.report.atMost("Live again after rewinding 0.25 s, worst of 5, " + name, "ms", brief.percentile(100), limit);
        rig.report.atMost("Live again after rewinding 30 s, " + name, "ms", run.rewind(LONG_STEPS), limit);
    }
}
