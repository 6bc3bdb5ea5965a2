package arcade.core.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerFilesTest {
    @TempDir
    Path folder;

    private final SettingsFile cabinet = SettingsFile.unsaved();

    private void write(String file, String name, int volume) throws IOException {
        Files.writeString(folder.resolve("player-" + file + ".toml"), "player = \"" + name + "\"\nvolume = " + volume);
    }

    @Test
    void askingForOnePlayerReadsNoOthersFile() throws IOException {
        write("Ann", "Ann", 10);
        write("Bo", "Bo", 20);
        try (Players players = new Players(cabinet, folder)) {
            assertThat(players.of("Ann").current().volume()).isEqualTo(10);
            write("Bo", "Bo", 30);

            assertThat(players.of("Bo").current().volume()).isEqualTo(30);
        }
    }

    @Test
    void theNameInAFileCountsAndNotTheNameOfTheFile() throws IOException {
        write("Ann", "Anna", 10);
        try (Players players = new Players(cabinet, folder)) {
            assertThat(players.of("Anna").current().volume()).isEqualTo(10);
            assertThat(players.of("Ann")).isSameAs(cabinet);
            assertThat(players.names()).contains("Anna").doesNotContain("Ann");
        }
    }
}
