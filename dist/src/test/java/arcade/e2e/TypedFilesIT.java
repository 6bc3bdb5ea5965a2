package arcade.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class TypedFilesIT extends UserTest {
    private static final String INPUT = "# warm up\n3 down A\n4 up A\n9 down A 1\n";

    /** Returns a text as Notepad and a careless typist would leave it. */
    private static String untidy(String text) {
        return "\uFEFF" + text.replace(" ", "\t ").replace("\n", "  \r\n\r\n");
    }

    private Tool.Result run(String input) throws IOException {
        return user.run(
                "run",
                "counter",
                "--frames",
                20,
                "--input",
                Files.writeString(folder.resolve("input.txt"), input),
                "--json");
    }

    @Test
    void anUntidyInputFilePlaysLikeATidyOneAndAMistakeIsNamedWithItsLine() throws IOException {
        install(PluginJar.counter());
        Tool.Result tidy = run(INPUT);
        assertThat(tidy.json().get("score").asInt()).isEqualTo(2);

        assertThat(run(untidy(INPUT.replace("down A", "DOWN a")))).isEqualTo(tidy);
        assertThat(run(untidy(INPUT + "12 press A")).err())
                .contains("input.txt, line 9: expected down, up, type or key")
                .hasLineCount(1);
    }

    @Test
    void anUntidyServicesFileNamesItsPlugin() throws IOException {
        install(PluginJar.counter().with(PluginJar.SERVICES, untidy("Counter # the game\n")));

        assertThat(run(INPUT).json().get("score").asInt()).isEqualTo(2);
    }

    @Test
    void aBrokenSettingsFileIsNamedOnTheScreenAndNeverOverwritten() throws IOException {
        String broken = untidy("Volume = 30\nplayer = \"Zoé\n");
        Path file = user.writeSettings(broken);

        try (Player player = user.player()) {
            player.await("line 3");
            player.host.settings().update(now -> now.withVolume(70));
        }

        assertThat(file).hasBinaryContent(broken.getBytes(UTF_8));
    }
}
