package arcade.bench.cabinet;

import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.screens.Words;
import arcade.core.store.RunRecord;
import arcade.core.store.Save;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import arcade.runtime.step.Ticks;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;

/** Continuing a long run from the menu, and then rewinding it, in a terminal that reports key releases. */
final class Resuming {
    private static final int TEN_MINUTES = 600 * Ticks.PER_SECOND;
    private static final Map<String, String> KITTY_KEYS = Map.of("\033[?u", "\033[?0u");
    private static final String ENTER = "\033[13u\033[13;1:3u";
    private static final String BACKSPACE_DOWN = "\033[127u";
    private static final String BACKSPACE_UP = "\033[127;1:3u";

    /** Part of the banner of a game that is ready and waits for a button. */
    private static final String READY = "PAUSED";

    private Resuming() {}

    static void measure(Rig rig) throws IOException, ReflectiveOperationException {
        Player player = rig.player();
        for (InstalledPlugin game : player.plugins().games()) {
            Replay replay = Bots.play(player, game, TEN_MINUTES);
            player.forgetRuns();
            suspend(player, replay);
            player.select(game.id());
            String run = Words.time(replay.end().steps()) + " of " + game.name();
            ProcessBuilder command = player.arcade("--display", "terminal", "--player", Player.NAME);
            try (Terminal terminal = new Terminal(command, 80, 24, KITTY_KEYS)) {
                terminal.expect("CONTINUE");
                terminal.await();
                Clock.pass(500);
                rig.report.atMost("Resuming " + run, "ms", untilReady(terminal, ENTER), 2000);
                rig.report.atMost("Playing on after a second's rewind, " + run, "ms", afterRewind(terminal, 1000), 500);
                Clock.pass(500);
                rig.report.atMost(
                        "Playing on after a quarter of a second's, " + run, "ms", afterRewind(terminal, 250), 500);
            }
        }
    }

    private static double afterRewind(Terminal terminal, double millis) throws IOException {
        terminal.type(BACKSPACE_DOWN);
        Clock.pass(millis);
        return untilReady(terminal, BACKSPACE_UP);
    }

    private static double untilReady(Terminal terminal, String keys) throws IOException {
        terminal.expect(READY);
        double pressed = terminal.type(keys);
        return terminal.await() - pressed;
    }

    private static void suspend(Player player, Replay replay) {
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
    }
}
