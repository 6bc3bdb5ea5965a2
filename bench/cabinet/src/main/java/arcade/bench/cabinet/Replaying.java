package arcade.bench.cabinet;

import arcade.core.process.InstalledPlugin;
import arcade.core.run.Demo;
import arcade.core.run.Timeline;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import java.io.IOException;

/** Each bundled game's demo, replayed over and over in a game process with nothing shown. */
final class Replaying {
    private Replaying() {}

    static void demos(Rig rig) throws IOException {
        Player player = new Player(rig.newFolder(), rig.screen);
        for (InstalledPlugin game : player.plugins().games()) {
            InputLog demo = Demo.input(game);
            try (Timeline run = player.headless(game)) {
                speed(run, demo, 2500);
                rig.report.atLeast("Headless replay of " + game.name(), "x real time", speed(run, demo, 1000), 1000);
            }
        }
    }

    private static double speed(Timeline run, InputLog demo, double millis) {
        long length = demo.entries().get(demo.entries().size() - 1).step();
        long steps = 0;
        double start = Clock.now();
        while (Clock.now() - start < millis) {
            run.begin(RunStart.fresh(run.game().header().demoSeed()), demo);
            run.await(length);
            if (run.fault() != null) {
                throw new IllegalStateException(run.game().id() + " failed", run.fault());
            }
            steps += run.status().steps();
        }
        return 1000.0 * steps / Ticks.PER_SECOND / (Clock.now() - start);
    }
}
