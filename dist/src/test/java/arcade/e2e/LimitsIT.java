package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.fixtures.PluginJar;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.replay.RunStatus;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The limits that no faulty game in the other tests runs into. */
class LimitsIT extends UserTest {
    private void assertRefused(String limit, Object... arguments) {
        Tool.Result result = user.run(arguments);
        assertThat(result.err()).contains(limit);
        assertThat(result.status()).isOne();
    }

    @Test
    void fiveOfTheLargestPicturesAreTooMuchForAGamesAssets() throws IOException {
        String pictures = "Pixels large = Pixels.of(4096, 4096, new int[4096 * 4096]); return java.util.stream.Stream"
                + ".of(\"a\", \"b\", \"c\", \"d\", \"e\").map(name -> Resource.picture(name, large)).toList();";
        install(PluginJar.counter("return List.of(Resource.tones(\"hum\", Tone.of(Wave.SINE, 440, 1000)));", pictures));
        assertRefused("256 MB", "run", "counter", "--frames", 1);
    }

    @Test
    void aJarMayListAHundredPlugins() throws IOException {
        String classes = IntStream.range(0, 101).mapToObj(i -> "Game" + i).collect(Collectors.joining("\n"));
        Path jar = install(PluginJar.counter().with(PluginJar.SERVICES, classes));
        assertRefused("limit of 100 plugins", "run", jar, "--frames", 1);
    }

    @Test
    void aReplayMayLastADay() throws IOException {
        RunStatus end = new RunStatus(Ticks.MAX_STEPS + 1, 0, false, 0);
        Replay replay =
                new Replay("snake", "0".repeat(64), "", false, RunStart.fresh(0), new InputLog(), List.of(), end, 0);
        assertRefused(
                "limit of 24 hours",
                "replay",
                Files.write(folder.resolve("long.replay"), ReplayFile.encode(replay)),
                "--verify");
    }
}
