package arcade.bench.cabinet;

import arcade.bench.scenes.World;
import java.io.IOException;

/** Pixels that a game computes, from its process to the window. */
final class Bitmaps {
    private Bitmaps() {}

    static void measure(Rig rig) throws IOException {
        double rate = Drawing.rate(rig.screen, rig.scenePlayer().unpaced(World.BITMAP), World.named(World.BITMAP));
        rig.report.atLeast("A 640×384 bitmap that changes wholly, unpaced", "frames/s", rate, 240);
    }
}
