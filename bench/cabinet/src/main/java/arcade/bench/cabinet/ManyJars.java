package arcade.bench.cabinet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A plugin folder with many games in it. */
final class ManyJars {
    private ManyJars() {}

    static void measure(Rig rig) throws IOException {
        for (int count : new int[] {50, 500}) {
            String with = " with " + count + " more JARs";
            Player listing = owner(rig, count);
            rig.report.note(
                    "`list`" + with + ", all new", "ms", listing.start("list").finish());
            rig.report.note("`list`" + with + ", cached", "ms", listing.time("list"));
            if (listing.plugins().game("game-" + count) == null) {
                throw new IllegalStateException("the JARs were not accepted");
            }
            Player playing = owner(rig, count);
            rig.report.note("Launch" + with + ", all new", "ms", Starting.firstFrame(rig.screen, playing.arcade()));
            Rig.warm(playing);
            rig.report.note("Launch" + with + ", cached", "ms", Starting.firstFrame(rig.screen, playing.arcade()));
            rig.report.note("Opening the library and finding a game" + with, "ms", find(playing, count));
        }
    }

    private static double find(Player player, int number) throws IOException {
        ProcessBuilder command = player.arcade("--display", "terminal", "--player", Player.NAME);
        try (Terminal terminal = new Terminal(command, 80, 24, Map.of())) {
            terminal.expect("LIBRARY");
            terminal.await();
            Clock.pass(1000);
            terminal.expect("Favourites");
            double pressed = terminal.type("/");
            terminal.await();
            terminal.expect("GAME-" + number);
            terminal.type("game-" + number + "\r");
            return terminal.await() - pressed;
        }
    }

    private static Player owner(Rig rig, int count) throws IOException {
        Player player = rig.player();
        for (int i = 1; i <= count; i++) {
            write(player.home.plugins().resolve(i + ".jar"), "game-" + i);
        }
        return player;
    }

    private static void write(Path jar, String id) throws IOException {
        String code = Numbered.class.getName().replace('.', '/') + ".class";
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar));
                InputStream in = Objects.requireNonNull(Numbered.class.getResourceAsStream("/" + code))) {
            out.putNextEntry(new ZipEntry(code));
            in.transferTo(out);
            out.putNextEntry(new ZipEntry("META-INF/services/arcade.api.Plugin"));
            out.write(Numbered.class.getName().getBytes(UTF_8));
            out.putNextEntry(new ZipEntry(Numbered.ID_FILE));
            out.write(id.getBytes(UTF_8));
        }
    }
}
