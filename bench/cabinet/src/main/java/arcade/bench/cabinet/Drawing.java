package arcade.bench.cabinet;

import arcade.bench.scenes.World;
import java.io.IOException;

/** Frames a second with nothing to wait for, counted as they reach the screen. */
final class Drawing {
    private static final double WARM_UP = 3200;
    private static final double MEASURED = 2000;

    private Drawing() {}

    static void compare(Rig rig, String scene, String title, double timesGdx) throws IOException {
        World world = World.named(scene);
        double ours = rate(rig.screen, rig.scenePlayer().unpaced(scene, 0), world);
        double gdx = rate(rig.screen, rig.peers.unpacedGdx(scene), world);
        double sdl = rate(rig.screen, rig.peers.sdl(scene), world);
        rig.report.rate(title, "frames/s", ours, "libGDX", gdx, timesGdx);
        rig.report.rate(title, "frames/s", ours, "SDL software", sdl, 1);
    }

    static double rate(Screen screen, ProcessBuilder command, World world) throws IOException {
        try (Program program = new Program(command)) {
            program.awaitPicture(screen);
            screen.awaitScene(world);
            Clock.pass(WARM_UP);
            double start = nextFrame(screen, world);
            int first = screen.beacon(world, 1);
            Clock.pass(MEASURED);
            double end = nextFrame(screen, world);
            return (screen.beacon(world, 1) - first) * 1000.0 / (end - start);
        } finally {
            screen.awaitBlank();
        }
    }

    static double nextFrame(Screen screen, World world) {
        int shown = screen.beacon(world, 1);
        return Clock.when("the next frame", () -> screen.beacon(world, 1) != shown);
    }
}
