package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Stored data of format 1, which every later version must open whole. Never regenerate these files: add a folder for
 * each new format. They hold a finished run and, from a cabinet that was killed, a suspended one.
 */
class FormatOneIT extends UserTest {
    @BeforeEach
    void restoreTheHome() throws IOException {
        Path fixtures = Arcade.CHECKOUT.resolve("dist/src/test/resources/format-1");
        try (Stream<Path> files = Files.walk(fixtures)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, user.home.resolve(fixtures.relativize(file)));
            }
        }
    }

    @Test
    void theReplayVerifies() {
        assertThat(user.json("replay", user.home.resolve("run.replay"), "--verify"))
                .hasToString(
                        "{\"game\":\"counter\",\"frames\":249,\"score\":3,\"over\":true,\"hash\":\"f061fa74e1e93089\"}");
    }

    @Test
    void theScoresTheSuspendedRunTheStorageAndTheSettingsAreAllThere() throws IOException {
        JsonNode scores = user.json("scores");
        assertThat(scores.findValuesAsText("score")).containsExactly("3", "1");
        assertThat(scores.findValuesAsText("player")).containsOnly("Zoé");
        assertThat(scores.findValuesAsText("verified")).containsExactly("true", "false");
        assertThat(user.files("."))
                .filteredOn(file -> file.getFileName().toString().matches("older-format-\\w+\\.db"))
                .singleElement()
                .satisfies(kept -> assertThat(kept)
                        .hasSameBinaryContentAs(Arcade.CHECKOUT.resolve("dist/src/test/resources/format-1/arcade.db")));

        install(PluginJar.counter());
        try (Player player = user.player()) {
            player.await("►CONTINUE");
            player.act("SCORES").choose("1  ").choose("Watch").runUntil("(?s)STEP 249 POINTS 3.*END");
            player.tap(Key.ESCAPE, Key.ESCAPE)
                    .act("CONTINUE")
                    .await("(?s)STEP 240 POINTS 1 .*VISIT 2.*TYPED é.*PAUSED");
            player.tap(Key.F5).await("VISIT 3");
            player.tap(Key.Q).await("GAME OVER");
        }
    }
}
