package arcade.bench.cabinet;

import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.session.Scrub;
import arcade.core.store.RunRecord;
import arcade.core.store.Save;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import arcade.runtime.step.Ticks;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;

/** A cabinet at its menu with a run to continue, in a terminal that reports key releases. */
final class SuspendedRun implements AutoCloseable {
    private static final Map<String, String> KITTY_KEYS = Map.of("\033[?u", "\033[?31u");
    private static final String ENTER = "\033[13u\033[13;1:3u";
    private static final String BACKSPACE_DOWN = "\033[127u";
    private static final String BACKSPACE_UP = "\033[127;1:3u";
    /** Part of the banner of a game that is live, and goes on with the next button. */
    private static final String READY = "PAUSED";

    private final Terminal terminal;

    SuspendedRun(Player player, Replay replay) throws IOException {
        player.forgetRuns();
        RunRecord run = new RunRecord(
                1,
                ScoreTable.of(replay.game(), false),
                Player.NAME,
                Player.NAME,
                replay.end().score(),
                replay.end().steps(),
                Instant.now(),
                RunRecord.State.OPEN,
                true,
                true,
                false,
                true);
        try (Store store = player.store()) {
            store.save(Save.whole(run, replay.jar(), ReplayFile.encode(replay))).join();
        }
        player.select(replay.game());
        terminal = new Terminal(player.arcade("--display", "terminal", "--player", Player.NAME), 80, 24, KITTY_KEYS);
        terminal.expect("CONTINUE");
        terminal.await();
    }

    /** Chooses Continue after a while, and returns how long it then takes. */
    double resume(double afterMillis) throws IOException {
        Clock.pass(afterMillis);
        return untilReady(ENTER);
    }

    /** Holds the key for as long as going back by some steps takes, and returns the wait after its release. */
    double rewind(int steps) throws IOException {
        Scrub scrub = new Scrub();
        int held = 0;
        for (long back = 0; back < steps; back += scrub.pass(1, 1)) {
            held++;
        }
        Clock.pass(500);
        terminal.type(BACKSPACE_DOWN);
        Clock.pass(held * 1000.0 / Ticks.PER_SECOND);
        return untilReady(BACKSPACE_UP);
    }

    private double untilReady(String keys) throws IOException {
        terminal.expect(READY);
        double pressed = terminal.type(keys);
        return terminal.await() - pressed;
    }

    @Override
    public void close() {
        terminal.close();
    }
}
