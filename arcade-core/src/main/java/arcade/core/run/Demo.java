package arcade.core.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.slf4j.LoggerFactory;

/** A game playing by itself, in silence: a stored run, or else its demo, or else its first moments. */
public final class Demo implements Activity {
    private static final int MAX_SCRIPT_BYTES = 4 << 20;

    /** How long a demo goes on after its last input, and a game without one at all. */
    private static final int TAIL_STEPS = 2 * Ticks.PER_SECOND;

    /** A demo's picture may come a frame late, so that the menu's own input never does. */
    private static final long MAX_WAIT_NANOS = 2_000_000;

    /** What a demo plays. */
    public record Script(RunStart start, InputLog input, long length) {
        public static Script of(Replay replay) {
            return new Script(replay.start(), replay.input(), replay.end().steps());
        }

        /** Reads a game's own demo from its JAR. */
        public static Script of(InstalledPlugin game) {
            InputLog input = new InputLog();
            try {
                input = Demo.input(game);
            } catch (IOException | IllegalArgumentException e) {
                LoggerFactory.getLogger(Demo.class).warn("The demo of {} is unusable: {}", game.id(), e.getMessage());
            }
            List<InputLog.Entry> entries = input.entries();
            long last = entries.isEmpty() ? 0 : entries.get(entries.size() - 1).step();
            return new Script(RunStart.fresh(game.header().demoSeed()), input, last + TAIL_STEPS);
        }
    }

    private final Timeline timeline;
    private final CompletableFuture<Script> script;

    public Demo(Timeline timeline, CompletableFuture<Script> script) {
        this.timeline = timeline;
        this.script = script;
    }

    /** Reads the input file that a game's header names, or gives an empty log if it names none. */
    public static InputLog input(InstalledPlugin game) throws IOException {
        Optional<String> path = game.header().demo();
        if (path.isEmpty()) {
            return new InputLog();
        }
        try (ZipFile jar = new ZipFile(game.copy().toFile())) {
            ZipEntry entry =
                    jar.getEntry(path.get().startsWith("/") ? path.get().substring(1) : path.get());
            if (entry == null) {
                throw new IOException(path.get() + " is not in the JAR");
            }
            return InputScript.parse(new String(jar.getInputStream(entry).readNBytes(MAX_SCRIPT_BYTES), UTF_8));
        }
    }

    /** Plays on, unless the game is still busy. One that has ended starts over, if it has any input to show. */
    public void step(int steps) {
        if (!script.isDone() || timeline.state() == Timeline.State.SEEKING || timeline.fault() != null) {
            return;
        }
        Script played = script.join();
        if (!timeline.hasBegun() || (hasEnded() && !played.input().entries().isEmpty())) {
            timeline.begin(played.start(), played.input());
        }
        timeline.seek(Math.min(played.length(), timeline.target() + steps));
    }

    public boolean hasEnded() {
        return timeline.fault() != null
                || timeline.status().over()
                || (script.isDone()
                        && timeline.status().steps() >= script.join().length());
    }

    public RunView view() {
        return timeline.view();
    }

    @Override
    public void poll(long nanos) {
        timeline.poll(Math.min(nanos, MAX_WAIT_NANOS));
    }

    @Override
    public void close() {
        timeline.close();
    }
}
