package arcade.bench.cabinet;

import arcade.bench.Report;
import arcade.bench.scenes.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** What all parts of the suite share: the report, a screen, the peers, and a folder that goes at the end. */
final class Rig implements AutoCloseable {
    final Report report;
    final Path folder = Files.createTempDirectory("arcade-bench");
    final Screen screen = new Screen(folder, World.WINDOW_WIDTH, World.WINDOW_HEIGHT);
    final Peers peers = new Peers(screen, folder);

    Rig(Report report) throws IOException {
        this.report = report;
    }

    Path newFolder() throws IOException {
        return Files.createTempDirectory(folder, "");
    }

    /** Returns a player with the bundled plugins, who has run the cabinet before. */
    Player player() throws IOException {
        return warm(new Player(newFolder(), screen));
    }

    /** Returns a player who also has the scenes. */
    Player scenePlayer() throws IOException {
        return warm(new Player(newFolder(), screen).withScenes());
    }

    static Player warm(Player player) throws IOException {
        player.start("list").finish();
        try (Program cabinet = player.start()) {
            cabinet.awaitPicture(player.screen);
        }
        player.screen.awaitBlank();
        return player;
    }

    @Override
    public void close() throws IOException {
        screen.close();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
