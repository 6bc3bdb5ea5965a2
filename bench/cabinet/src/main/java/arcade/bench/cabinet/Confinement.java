package arcade.bench.cabinet;

import arcade.bench.Samples;
import java.io.IOException;
import java.util.Objects;

/** What confinement adds to a game's start, in the cabinet and the game's process together. */
final class Confinement {
    private static final int RUNS = 21;

    private Confinement() {}

    static void measure(Rig rig) throws IOException {
        Player wary = new Player(rig.newFolder(), rig.screen);
        Player trusting = new Player(rig.newFolder(), rig.screen);
        trusting.start(
                        "trust",
                        Objects.requireNonNull(wary.plugins().game("snake")).file())
                .finish();
        Samples confined = new Samples();
        Samples unconfined = new Samples();
        for (int run = 0; run < RUNS; run++) {
            confined.add(wary.start("run", "snake", "--frames", 1).finish());
            unconfined.add(trusting.start("run", "snake", "--frames", 1).finish());
        }
        rig.report.note("`run snake --frames 1`, trusted", "ms", unconfined.median());
        rig.report.atMost("What confinement adds to that", "ms", confined.median() - unconfined.median(), 40);
    }
}
