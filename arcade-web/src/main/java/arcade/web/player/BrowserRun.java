package arcade.web.player;

import arcade.api.Header;
import arcade.core.replay.Replay;
import arcade.core.replay.RunStatus;
import arcade.core.run.InputQueue;
import arcade.runtime.audio.Cue;
import arcade.runtime.audio.Soundtrack;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Stepper;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** One run in the browser, with all that its replay needs. */
final class BrowserRun {
    private static final String PLAYER = "BROWSER";

    final RunStart start;
    final Soundtrack soundtrack;
    private final Stepper game;
    private final InputLog log;
    private final List<Long> checkpoints = new ArrayList<>();

    /** Restarts the game. The log may still grow, for steps that have not been taken. */
    BrowserRun(Stepper game, RunStart start, InputLog log) {
        this.game = game;
        this.start = start;
        this.log = log;
        game.restart(start);
        soundtrack = new Soundtrack(game.scene().assets());
    }

    void step() {
        long step = game.steps();
        game.step(log.at(step));
        if (game.steps() % Ticks.PER_SECOND == 0) {
            checkpoints.add(game.hash());
        }
        List<Cue> cues = new ArrayList<>();
        game.sounds().forEach(sound -> cues.add(new Cue(step, sound)));
        soundtrack.advance(game.steps(), cues);
    }

    /** Takes a step that begins with the events that are waiting. */
    void step(InputQueue input) {
        input.flush(log, game.steps());
        step();
    }

    private RunStatus status() {
        return new RunStatus(game.steps(), game.score(), game.isOver(), game.hash());
    }

    Replay replay(String jar) {
        Header header = game.header();
        return new Replay(
                header.id(),
                jar,
                PLAYER,
                false,
                start,
                log,
                checkpoints,
                status(),
                0,
                header.rulesVersion(),
                List.of());
    }

    /** Plays a recorded run, and returns the first frame by which it differs here. */
    static OptionalLong compare(Stepper game, Replay recorded) {
        BrowserRun run = new BrowserRun(game, recorded.start(), recorded.input());
        while (game.steps() < recorded.end().steps() && !game.isOver()) {
            run.step();
        }
        return recorded.firstDifference(run.checkpoints, 0, run.status());
    }
}
