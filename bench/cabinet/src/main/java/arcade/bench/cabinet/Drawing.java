package arcade.bench.cabinet;

import arcade.bench.scenes.Mover;
import arcade.bench.scenes.World;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Frames a second with nothing to wait for, counted as they reach the screen. */
final class Drawing {
    private static final double WARM_UP = 3200;
    private static final double MEASURED = 2000;

    private Drawing() {}

    static void compare(Rig rig, String scene, String title, double timesGdx) throws IOException {
        World world = World.named(scene);
        double ours = rate(rig.screen, rig.scenePlayer().unpaced(scene), world);
        double gdx = rate(rig.screen, rig.peers.unpacedGdx(scene), world);
        double sdl = rate(rig.screen, rig.peers.sdl(scene), world);
        rig.report.rate(title, "frames/s", ours, "libGDX", gdx, timesGdx);
        rig.report.rate(title, "frames/s", ours, "SDL software", sdl, 1);
    }

    static void movers(Rig rig) throws IOException {
        Player player = rig.scenePlayer();
        for (String scene : List.of(World.SPRITES, World.MANY_SPRITES)) {
            World world = World.named(scene);
            try (Program program = new Program(player.unpaced(scene))) {
                program.awaitPicture(rig.screen);
                Clock.pass(WARM_UP / 2);
                for (Mover mover : Mover.values()) {
                    int before = rig.screen.beacon(world, 0);
                    String things = mover.name().toLowerCase(Locale.ROOT).replace('_', ' ');
                    Clock.pass(800);
                    double rate = count(rig.screen, world, 500);
                    rig.report.note(world.x.length / 1000 + ",000 " + things + ", unpaced", "frames/s", rate);
                    rig.screen.tap("x");
                    Clock.when("the next kind", () -> rig.screen.beacon(world, 0) != before);
                }
            }
            rig.screen.awaitBlank();
        }
    }

    static double rate(Screen screen, ProcessBuilder command, World world) throws IOException {
        try (Program program = new Program(command)) {
            program.awaitPicture(screen);
            screen.awaitScene(world);
            Clock.pass(WARM_UP);
            return count(screen, world, MEASURED);
        } finally {
            screen.awaitBlank();
        }
    }

    private static double count(Screen screen, World world, double millis) {
        double start = nextFrame(screen, world);
        int first = screen.beacon(world, 1);
        Clock.pass(millis);
        double end = nextFrame(screen, world);
        return (screen.beacon(world, 1) - first) * 1000.0 / (end - start);
    }

    static double nextFrame(Screen screen, World world) {
        int shown = screen.beacon(world, 1);
        return Clock.when("the next frame", () -> screen.beacon(world, 1) != shown);
    }
}
