package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Color;
import arcade.api.Key;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.store.RunRecord;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineIT extends UserTest {
    @Test
    void theContractsExamplesCompileWithPlainJavacAndRun() throws IOException {
        Path example = Arcade.CHECKOUT.resolve("examples/contract");
        Path tools = Path.of(System.getProperty("java.home"), "bin");
        Path classes = folder.resolve("classes");
        Path jar = Files.createDirectories(user.lib()).resolve("contract.jar");
        String api = user.run("classpath").out().strip();
        Tool.Result compiled = Tool.run(user.prepare(
                tools.resolve("javac"),
                "-cp",
                api,
                "-d",
                classes,
                example.resolve("Hello.java"),
                example.resolve("Tally.java")));
        assertThat(compiled).isEqualTo(new Tool.Result(0, "", ""));
        Tool.output(user.prepare(tools.resolve("jar"), "cf", jar, "-C", classes, ".", "-C", example, "META-INF"));
        Path input = Files.writeString(folder.resolve("input.txt"), "3 down A\n4 up A\n9 down A # again\n");

        JsonNode run = user.json("run", "hello", "--frames", 60, "--input", input);
        assertThat(run.toString())
                .matches("\\{\"game\":\"hello\",\"frames\":60,\"score\":2,\"over\":false,\"hash\":\"[0-9a-f]{16}\"}");
        assertThat(user.json("scores")).isEmpty();

        Tool.Result played = user.run("play", "hello", "--display", "tally");
        assertThat(played.out()).matches("120 frames, [1-9]\\d+ drawables\n");
        assertThat(played.err()).isEmpty();
        assertThat(played.status()).isZero();
    }

    @Test
    void listNamesEachPluginAndWhyAJarCannotBeUsed() throws IOException {
        requireConfinedSystem();
        Path own = install(PluginJar.counter());
        Path winner = PluginJar.counter("\"Counter\")", "\"Better\")").writeTo(folder.resolve("extra/better.jar"));
        Path foreign = PluginJar.counter("MAGIC", "42").writeTo(user.lib().resolve("foreign.jar"));

        JsonNode list = user.run("list", "--json", "--lib", winner.getParent()).json();
        assertThat(list.get("games").findValuesAsText("name"))
                .contains("Better", "Snake")
                .doesNotContain("Counter");
        assertThat(list.get("displays").findValuesAsText("id"))
                .containsExactlyInAnyOrder("sdl", "ssh", "terminal", "web");
        assertThat(list.get("rejected").findValuesAsText("file")).containsExactly(own.toString(), foreign.toString());
        assertThat(list.at("/rejected/0/reason").asText()).contains("shadowed by " + winner);
        assertThat(list.at("/rejected/1/reason").asText()).contains("magic number 0x2a");
    }

    @Test
    void runStopsAtGameOverAndSavesThePictureAndTheSound() throws Exception {
        Path jar = PluginJar.counter().writeTo(folder.resolve("loose.jar"));
        Path png = folder.resolve("last.png");
        Path wav = folder.resolve("heard.wav");

        JsonNode run = user.json("run", jar, "--frames", 5000, "--screenshot", png, "--audio", wav);
        assertThat(run.get("frames").asInt()).isEqualTo(1200);
        assertThat(run.get("over").asBoolean()).isTrue();
        assertThat(ImageIO.read(png.toFile()).getRGB(8, 360)).isEqualTo(Color.GREEN.argb());
        try (AudioInputStream sound = AudioSystem.getAudioInputStream(wav.toFile())) {
            assertThat(sound.getFrameLength()).isEqualTo(20 * 48_000);
            sound.skipNBytes(19 * 48_000 * 4);
            assertThat(sound.readAllBytes()).isNotEqualTo(new byte[48_000 * 4]);
        }
        assertThat(user.json("run", jar, "--frames", 5000)).isEqualTo(run);
        assertThat(user.json("run", jar, "--frames", 5000, "--seed", 1).get("hash"))
                .isNotEqualTo(run.get("hash"));
    }

    @Test
    void aGameThatDiesWithoutAWordIsNotBlamedOnTheFirstFrameOfItsBatch() throws IOException {
        install(PluginJar.counter("steps++;", "if (++steps == 30) Runtime.getRuntime().halt(0);"));

        // A batch reports back after a tenth of a second, so on a busy machine the last one begins later than frame 0.
        assertThat(user.run("run", "counter", "--frames", 60).err())
                .containsPattern(", in or after frame (0|[12]?\\d, with a score of 0)\n$");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "frobnicate | 2 | frobnicate",
                "run snake | 2 | --frames",
                "run snake --frames -1 | 2 | not a whole number",
                "run nothing --frames 1 | 1 | there is no game \"nothing\"; there are: ",
                "run nothing.jar --frames 1 | 1 | nothing.jar: no such file",
                "run snake --frames 1 --input nowhere.txt | 1 | nowhere.txt: no such file",
                "run snake --frames 1 --screenshot nowhere/a.png | 1 | there is no folder",
                "list --lib nowhere | 1 | no such folder",
                "--display paper | 1 | there is no display \"paper\"",
                "--display terminal | 1 | \"terminal\" cannot start",
                "--display sdl | 1 | \"sdl\" cannot start"
            })
    void anErrorIsOneLineThatNamesTheCause(String arguments, int status, String cause) {
        Tool.Result result = user.run((Object[]) arguments.split(" "));
        assertThat(result.err()).startsWith("arcade: ").contains(cause).hasLineCount(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.status()).isEqualTo(status);
    }

    @Test
    void helpListsTheCommandsAndVersionGivesTheNumber() {
        assertThat(user.run("--help").out()).contains("play", "list", "run", "replay", "scores", "classpath");
        assertThat(user.run("--version").out()).matches("arcade \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void everyCorrectionOfAScoreIsUndoneByTheCommandThatItPrints() throws IOException {
        install(PluginJar.counter());
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE, Key.X).await("RANK");
            user.awaitVerified("counter", 1);
        }
        List<RunRecord> before = user.stored("counter");
        long id = before.get(0).id();
        for (String correction : List.of("--remove " + id, "--rename " + id + " Zed", "counter --reset")) {
            String said = user.run((Object[]) ("scores " + correction).split(" "))
                    .out()
                    .strip();
            assertThat(user.stored("counter")).isNotEqualTo(before);
            user.run((Object[]) said.replaceAll(".*To undo: arcade |'", "").split(" ", 4));
            assertThat(user.stored("counter")).isEqualTo(before);
        }
        Tool.Result unknown = user.run("scores", "--remove", 5);
        assertThat(unknown.err()).contains("there is no score 5").hasLineCount(1);
        assertThat(unknown.status()).isNotZero();
    }
}
