package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ModesIT extends UserTest {
    @BeforeEach
    void buildPaddles() {
        assertThat(user.run("build", Arcade.CHECKOUT.resolve("examples/paddles"))
                        .status())
                .isZero();
    }

    @Test
    void aMatchIsListedRunRecordedAndVerifiedWithItsStandings() throws IOException {
        assertThat(user.json("list").get("games").findParents("modes"))
                .filteredOn(game -> game.get("id").asText().equals("paddles"))
                .extracting(game -> game.get("modes").get(1).toString())
                .containsExactly("{\"id\":\"match\",\"minPlayers\":1,\"maxPlayers\":2}");
        Path input = Files.writeString(folder.resolve("input.txt"), "0 down UP 2\n");
        Path replay = folder.resolve("match.replay");

        JsonNode run = user.json(
                "run",
                "paddles",
                "--mode",
                "match",
                "--players",
                2,
                "--frames",
                90_000,
                "--input",
                input,
                "--record",
                replay);

        assertThat(run.get("standings").findValuesAsText("won")).containsExactlyInAnyOrder("true", "false");
        assertThat(user.json("replay", replay)).isEqualTo(run);
        assertThat(user.json("run", "paddles", "--frames", 1).get("mode").asText())
                .isEqualTo("rally");
        assertThat(user.run("run", "paddles", "--frames", 1, "--input", input).err())
                .contains("player 2 in frame 0, but the run is for 1");
        assertThat(user.run("run", "paddles", "--frames", 1, "--mode", "macth").err())
                .contains("Paddles has no mode \"macth\"; it has rally for 1-2, match for 1-2");
    }

    @Test
    void playWithANumberOfPlayersSkipsTheStartCardAndRanksInThatTable() {
        try (Tmux terminal = new Tmux(user)) {
            terminal.start("play paddles --display terminal --players 2").await("GAME OVER");
            terminal.keys("C-c").await("EXIT 0");
        }
        JsonNode row = user.json("scores", "paddles").get(0);
        assertThat(row.get("mode").asText() + row.get("players")).isEqualTo("rally2");
    }
}
