package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import arcade.core.fixtures.Await;
import arcade.core.fixtures.Jdks;
import arcade.core.replay.ReplayFile;
import arcade.core.store.RunRecord;
import arcade.core.store.Store;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class OtherJdksIT extends UserTest {
    @Test
    void aSnakeRunAcrossADisplaySwitchAndARewindVerifiesOnEveryJdkWithoutAWarning() throws IOException {
        assumeFalse(Jdks.others().isEmpty(), "no other JDK is installed");
        try (Xvfb screen = new Xvfb(user);
                Tmux terminal = new Tmux(user)) {
            terminal.start("play snake --mode gardens --display terminal").await("LEVEL 1");
            terminal.keys("F2");
            screen.focusWindow();
            Await.until("play in the window", () -> {
                screen.key("Up");
                return user.stored("snake").stream().anyMatch(run -> run.steps() >= 120);
            });
            screen.key("F2");
            terminal.await("PAUSED");
            terminal.keys("BSpace").await("REWIND");
            terminal.await("PAUSED");
            Await.until("play after the rewind", () -> {
                terminal.keys("Down");
                List<RunRecord> runs = user.stored("snake");
                return runs.size() == 2 && runs.get(1).steps() > runs.get(0).steps();
            });
            terminal.keys("C-c").await("EXIT 0");
        }
        Path file = folder.resolve("run.replay");
        try (Store store = user.store()) {
            RunRecord rewound = user.stored("snake").get(1);
            Files.write(file, ReplayFile.encode(store.replay(rewound.id()).join()));
        }
        JsonNode here = user.json("replay", file, "--verify");
        for (Path jdk : Jdks.others()) {
            user.environment.put("JAVA_HOME", jdk.toString());
            Tool.Result there = user.run("replay", file, "--verify", "--json");
            assertThat(there.json()).isEqualTo(here);
            assertThat(there.err()).isEmpty();
            assertThat(user.run("run", "snake", "--frames", 9, "--screenshot", folder.resolve("a.png"))
                            .err())
                    .isEmpty();
            assertThat(user.run("scores").err()).isEmpty();
        }
    }
}
