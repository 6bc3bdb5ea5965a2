package arcade.bench.cabinet;

import arcade.bench.Samples;
import arcade.bench.scenes.Beacon;
import arcade.bench.scenes.World;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Demo;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.Ticks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The commands, each from its launch to its end. */
final class Commands {
    private static final int MINUTE = 60 * Ticks.PER_SECOND;
    private static final String ONE_FILE_GAME = """
            import arcade.api.*;
            import java.util.List;

            public class Flag implements Plugin, GameModule {
                public Header getHeader() { return Header.game(MAGIC, "flag", "Flag").withScreen(320, 240); }
                public ArcadeModule getModule() { return this; }
                public void restart() {}
                public void addTicks(long micros) {}
                public List<Drawable> getDrawables() { return List.of(Rect.of(0, 0, 320, 240, Color.rgb(COLOR))); }
            }
            """;

    private Commands() {}

    static void plain(Rig rig) throws IOException {
        Player player = rig.player();
        for (String command : new String[] {"--help", "classpath", "list", "scores", "run snake --frames 1"}) {
            rig.report.note("`" + command + "`", "ms", player.time((Object[]) command.split(" ")));
        }
    }

    static void authors(Rig rig) throws IOException {
        Player player = rig.player();
        Path project = rig.newFolder().resolve("starter");
        Path jar = rig.newFolder().resolve("starter.jar");
        rig.report.note("`new`", "ms", player.start("new", project).finish());
        rig.report.note(
                "`build` of that",
                "ms",
                player.start("build", project, "--out", jar).finish());
        rig.report.note("`check` of that", "ms", player.start("check", jar).finish());
        Path source = rig.newFolder().resolve("Flag.java");
        World sameSize = World.named(World.MAZE);
        edit(source, 0);
        try (Program dev = new Program(player.arcade("dev", source).redirectError(ProcessBuilder.Redirect.DISCARD))) {
            rig.report.note(
                    "`dev` of one file, to its first frame", "ms", rig.screen.awaitScene(sameSize) - dev.started);
            Samples reloads = new Samples();
            for (int version = 1; version <= 3; version++) {
                Clock.pass(500);
                int flag = edit(source, version);
                double saved = Clock.now();
                reloads.add(Clock.when("the reload", () -> rig.screen.beacon(sameSize, 0) == flag) - saved);
            }
            rig.report.note("`dev`, from saving to the changed picture", "ms", reloads.median());
        }
        rig.screen.awaitBlank();
    }

    private static int edit(Path source, int version) throws IOException {
        Files.writeString(source, ONE_FILE_GAME.replace("COLOR", String.valueOf(Beacon.flag(version))));
        return Beacon.flag(version);
    }

    /** No bundled game lasts for hours, so these are runs of the maze, with a button going down or up every 8 steps. */
    static void longReplays(Rig rig) throws IOException {
        Player player = rig.scenePlayer();
        Path replay = rig.newFolder().resolve("long.replay");
        for (int minutes : new int[] {12, 120}) {
            StringBuilder script = new StringBuilder();
            for (int step = 0; step < minutes * MINUTE; step += 16) {
                script.append(step + " down A\n" + (step + 8) + " up A\n");
            }
            Path input = Files.writeString(replay.resolveSibling("input.txt"), script);
            String of = " of " + minutes + " minutes";
            Program recording =
                    player.start("run", World.MAZE, "--frames", minutes * MINUTE, "--input", input, "--record", replay);
            rig.report.note("`run --input --record`" + of, "ms", recording.finish());
            rig.report.note(
                    "`replay --verify`" + of,
                    "ms",
                    player.start("replay", replay, "--verify").finish());
        }
    }

    static void exports(Rig rig) throws IOException {
        Player player = rig.player();
        Path folder = rig.newFolder();
        for (int seconds : new int[] {6, 60}) {
            String of = " of " + seconds + " s of Rocks";
            Path replay = folder.resolve("demo.replay");
            rig.report.note(
                    "`run --screenshot`" + of, "ms", demo(player, seconds, "--screenshot", folder.resolve("a.png")));
            rig.report.note("`run --audio`" + of, "ms", demo(player, seconds, "--audio", folder.resolve("a.wav")));
            demo(player, seconds, "--record", replay);
            rig.report.note(
                    "`replay --gif`" + of,
                    "ms",
                    player.start("replay", replay, "--gif", folder.resolve("a.gif"))
                            .finish());
        }
    }

    /** Runs the demo of Rocks, in which much moves, into a file, and returns the median time of that. */
    static double demo(Player player, int seconds, String option, Path file) throws IOException {
        InstalledPlugin game = Objects.requireNonNull(player.plugins().game("rocks"));
        Path input = Files.writeString(file.resolveSibling("demo.txt"), InputScript.format(Demo.input(game)));
        int frames = seconds * Ticks.PER_SECOND;
        long seed = game.header().demoSeed();
        return player.time("run", game.id(), "--frames", frames, "--seed", seed, "--input", input, option, file);
    }
}
