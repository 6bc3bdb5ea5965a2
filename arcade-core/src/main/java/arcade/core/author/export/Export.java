package arcade.core.author.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.GameMode;
import arcade.core.author.BuildFailure;
import arcade.core.base.Disk;
import arcade.core.base.Failure;
import arcade.core.base.Installation;
import arcade.core.base.Scratch;
import arcade.core.host.Host;
import arcade.core.process.ConfinedTool;
import arcade.core.process.GameChannel;
import arcade.core.process.GameFault;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.core.run.Demo;
import arcade.core.run.Timeline;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RandomInput;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Makes a game into one HTML file. The game runs in one confined process, and the compiler in another. */
public final class Export {
    private static final String EXPORTER = "arcade.web.compiler.Exporter";
    private static final int DEMO_STEPS = 60 * Ticks.PER_SECOND;
    private static final int RANDOM_STEPS = 15 * Ticks.PER_SECOND;
    private static final int MIN_RANDOM_RUNS = 3;

    /** A slow game's runs are cut short after this long, as every visitor's browser has to play them too. */
    private static final long MAX_RUN_NANOS = 1_500_000_000;

    private Export() {}

    public static byte[] toHtml(Host host, InstalledPlugin game, Supplier<GameChannel> channels)
            throws IOException, BuildFailure {
        ExportJob job =
                new ExportJob(game.copy(), game.digest(), game.className(), game.header(), checks(game, channels));
        Path file = Files.write(Scratch.folder().resolve(Disk.uniqueName()), job.encode());
        byte[] printed = ConfinedTool.run(host.home(), Installation.exporter(), EXPORTER, file, game.copy());
        return ExportJob.pageIn(printed)
                .orElseThrow(() -> new BuildFailure(
                        game.name() + " cannot be exported",
                        new String(printed, 0, Math.min(printed.length, 20_000), UTF_8)
                                .lines()
                                .toList()));
    }

    /** Plays the demo, and random input in each mode. */
    private static List<Replay> checks(InstalledPlugin game, Supplier<GameChannel> channels) {
        Demo.Script demo = Demo.Script.of(game);
        List<Demo.Script> scripts = new ArrayList<>(
                List.of(new Demo.Script(demo.start(), demo.input(), Math.min(DEMO_STEPS, demo.length()))));
        List<GameMode> modes = game.header().modes();
        for (int seed = 0; seed < Math.max(MIN_RANDOM_RUNS, modes.size()); seed++) {
            GameMode mode = modes.isEmpty() ? null : modes.get(seed % modes.size());
            ModeChoice choice = mode == null ? ModeChoice.NONE : new ModeChoice(mode.id(), mode.maxPlayers());
            scripts.add(new Demo.Script(
                    RunStart.fresh(seed).with(choice),
                    RandomInput.of(game.header(), choice, seed, RANDOM_STEPS),
                    RANDOM_STEPS));
        }
        try (Timeline timeline = Timeline.headless(channels, game)) {
            return scripts.stream().map(script -> play(timeline, script)).toList();
        }
    }

    private static Replay play(Timeline timeline, Demo.Script script) {
        timeline.begin(script.start(), script.input());
        timeline.await(1);
        long deadline = System.nanoTime() + MAX_RUN_NANOS;
        while (timeline.state() == Timeline.State.READY
                && timeline.target() < script.length()
                && System.nanoTime() < deadline) {
            timeline.await(Math.min(script.length(), timeline.target() + Ticks.PER_SECOND));
        }
        GameFault fault = timeline.fault();
        if (fault != null) {
            throw new Failure(timeline.game().name() + " cannot be exported: " + timeline.whenItFailed()
                    + " of a test run it " + fault.getMessage() + "; `arcade check` tells more");
        }
        return timeline.record("", false);
    }
}
