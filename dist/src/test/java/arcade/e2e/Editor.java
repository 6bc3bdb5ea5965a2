package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.fixtures.PluginJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Changes files as an author does. */
final class Editor {
    /** What gives a header two modes. */
    static final String MODES =
            ".withMode(GameMode.of(\"solo\", \"Solo\")).withMode(GameMode.of(\"party\", \"Party\").withPlayers(2, 4))";

    private Editor() {}

    /** Replaces a piece of a file, and saves as many editors do: by renaming a new file over the old. */
    static void replace(Path file, String old, String replacement) throws IOException {
        String text = Files.readString(file);
        assertThat(text).containsOnlyOnce(old);
        Path draft = Files.writeString(file.resolveSibling(file.getFileName() + "~"), text.replace(old, replacement));
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Writes the source of the game "counter" into a folder, and returns the file. */
    static Path counterIn(Path folder) throws IOException {
        return Files.writeString(
                Files.createDirectories(folder).resolve("Counter.java"),
                PluginJar.IMPORTS + PluginJar.source("Counter"));
    }
}
