package arcade.bench.cabinet;

import arcade.bench.scenes.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The terminal's picture modes at two sizes, and a 4K window. */
final class LargeDisplays {
    private static final double WATCHED = 2000;

    /** The answers of a terminal that has sixel, kitty graphics, and cells of 8×16 pixels. */
    private static final Map<String, String> GRAPHICS =
            Map.of("\033[c", "\033[?62;4;22c", "\033_Gi=31,", "\033_Gi=31;OK\033\\", "\033[16t", "\033[6;16;8t");

    private LargeDisplays() {}

    static void terminal(Rig rig) throws IOException {
        Player player = rig.player();
        Path replay = rig.newFolder().resolve("demo.replay");
        Commands.demo(player, 60, "--record", replay);
        for (String picture : List.of("glyphs", "blocks", "sixel", "kitty")) {
            Files.writeString(player.home.settingsFile(), "[displays.terminal]\npicture = \"" + picture + "\"\n");
            for (int[] size : new int[][] {{120, 36}, {400, 120}}) {
                ProcessBuilder command = player.arcade("replay", replay, "--display", "terminal");
                try (Terminal terminal = new Terminal(command, size[0], size[1], GRAPHICS)) {
                    terminal.await();
                    Clock.pass(3000);
                    int before = terminal.frames();
                    double load = terminal.program.load(WATCHED);
                    String title = "Watching Rocks as " + picture + " at " + size[0] + "×" + size[1];
                    rig.report.note(title, "frames/s", (terminal.frames() - before) * 1000 / WATCHED);
                    rig.report.note(title, "% of a core", load);
                }
            }
        }
    }

    static void window(Rig rig) throws IOException {
        try (Screen screen = new Screen(rig.newFolder(), 3840, 2160)) {
            Player player = Rig.warm(new Player(rig.newFolder(), screen).withScenes());
            rig.report.note("Launch into a 4K window", "ms", Starting.firstFrame(screen, player.arcade()));
            for (String scene : List.of(World.MAZE, World.SPRITES)) {
                double rate = Drawing.rate(screen, player.unpaced(scene), World.named(scene));
                rig.report.note("`" + scene + "` in a 4K window, unpaced", "frames/s", rate);
            }
        }
    }
}
