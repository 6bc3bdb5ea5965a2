package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.fixtures.AnyGameTest;
import arcade.core.fixtures.PluginJar;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.replay.RunStatus;
import arcade.runtime.step.InputLog;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayFileIT extends UserTest {
    private Path file;

    private JsonNode record(String game) throws IOException {
        install(PluginJar.counter());
        file = folder.resolve("run.replay");
        Path input = Files.writeString(
                folder.resolve("input.txt"), "10 down A\n12 up A\n200 down UP\n201 up UP\n201 down A\n");
        return user.json("run", game, "--frames", 400, "--seed", 5, "--input", input, "--record", file);
    }

    private void alter(InputLog input, long score) throws IOException {
        Replay old = ReplayFile.read(file);
        RunStatus end = new RunStatus(
                old.end().steps(), score, old.end().over(), old.end().hash());
        Files.write(
                file,
                ReplayFile.encode(new Replay(
                        old.game(), old.jar(), old.player(), false, old.start(), input, old.checkpoints(), end, 0)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"counter", "snake"})
    void aRecordedRunVerifiesUntilItsScoreOrInputIsAltered(String game) throws IOException {
        JsonNode recorded = record(game);
        Replay replay = ReplayFile.read(file);
        Path gif = folder.resolve("run.gif");
        assertThat(user.json("replay", file, "--verify", "--gif", gif)).isEqualTo(recorded);
        assertThat(AnyGameTest.gifFrames(gif)).isBetween(100, 201);

        alter(replay.input(), 999_999);
        Tool.Result richer = user.run("replay", file, "--verify");
        assertThat(richer.status()).isOne();
        assertThat(richer.err()).contains("frame 399 is the first known to differ", "not 999999");

        alter(replay.input().between(0, 100), replay.end().score());
        Tool.Result lazier = user.run("replay", file, "--verify");
        assertThat(lazier.status()).isOne();
        assertThat(lazier.err()).contains("frame 239 is the first known to differ");
    }

    @Test
    void aReplaysScriptPlaysTheSameRun() throws IOException {
        JsonNode recorded = record("counter");
        Path script = folder.resolve("demo.txt");

        assertThat(user.run("replay", file, "--script", script).status()).isZero();

        assertThat(script).content().startsWith("# --frames 400 --seed 5\n10 down A\n");
        assertThat(user.json("run", "counter", "--frames", 400, "--seed", 5, "--input", script))
                .isEqualTo(recorded);
        assertThat(user.run("replay", file, "--script", file).err()).contains("named twice");
    }

    @Test
    void aReplayStillVerifiesWhenItsGameHasBeenUpgraded() throws IOException {
        requireConfinedSystem();
        JsonNode recorded = record("counter");
        install(PluginJar.counter("score++", "score += 10"));
        assertThat(user.json("replay", file, "--verify")).isEqualTo(recorded);

        Arcade friend = new Arcade(folder.resolve("friend"));
        assertThat(friend.run("replay", file, "--verify").err()).contains("there is no game \"counter\"");
        assertThat(friend.run("replay", file, "--verify", "--lib", user.lib()).err())
                .contains("made on another JAR");
    }

    @Test
    void aReplayIsWatchedInTheTerminal() throws IOException {
        record("counter");
        try (Tmux terminal = new Tmux(user)) {
            terminal.start("replay '" + file + "'").await("POINTS 1");
            terminal.keys("Right", "Right").await("(?s)STEP 400 POINTS 2.*END");
            terminal.keys("Escape").await("EXIT 0");
        }
        assertThat(user.stored("counter")).isEmpty();
    }

    @Test
    void truncatedForeignAndNewerFilesAreRefusedWithTheReason() throws IOException {
        record("counter");
        byte[] whole = Files.readAllBytes(file);
        byte[] newer = whole.clone();
        newer["ARCADE REPLAY\n".length()] = 3;
        Map<String, byte[]> files = Map.of(
                "truncated",
                Arrays.copyOf(whole, whole.length - 9),
                "not an Arcade replay",
                PluginJar.counter().bytes(),
                "newer format 3",
                newer);
        for (Map.Entry<String, byte[]> bad : files.entrySet()) {
            Tool.Result result = user.run("replay", Files.write(file, bad.getValue()), "--verify");
            assertThat(result.err()).contains(file.toString(), bad.getKey()).hasLineCount(1);
            assertThat(result.status()).isOne();
        }
    }

    @Test
    void aFriendsReplayIsAddedOnceAndOnlyIfItVerifies() throws IOException {
        record("counter");
        Replay replay = ReplayFile.read(file);
        alter(replay.input(), 999);
        assertThat(user.run("replay", file, "--add").status()).isOne();
        assertThat(user.stored("counter")).isEmpty();

        Files.write(file, ReplayFile.encode(replay.withPlayer("Ada").withJar("0".repeat(64))));
        assertThat(user.run("replay", file, "--add").out()).contains("Added Ada's run, at rank 1");
        Files.write(file, ReplayFile.encode(replay.withPlayer("Bob")));
        assertThat(user.run("replay", file, "--add").out()).contains("added before");
        assertThat(user.stored("counter"))
                .singleElement()
                .matches(run -> run.table().isImported() && run.verified() && run.score() == 2);
    }
}
