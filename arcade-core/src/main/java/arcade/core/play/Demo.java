package arcade.core.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.catalog.InstalledPlugin;
import arcade.core.replay.Playback;
import arcade.core.replay.Replay;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.slf4j.LoggerFactory;

/** A game playing by itself, in silence: a stored run, or else its demo, or else its first moments. */
public final class Demo implements AutoCloseable {
    private static final int MAX_SCRIPT_BYTES = 4 << 20;

    /** How long a demo goes on after its last input, and a game without one at all. */
    private static final int TAIL_STEPS = 2 * Ticks.PER_SECOND;

    private final Playback playback;
    private final RunStart start;
    private final InputLog input;
    private final long length;

    private Demo(Playback playback, RunStart start, InputLog input, long length) {
        this.playback = playback;
        this.start = start;
        this.input = input;
        this.length = length;
        playback.begin(start, input);
    }

    public static Demo of(Playback playback, Replay replay) {
        return new Demo(playback, replay.start(), replay.input(), replay.end().steps());
    }

    public static Demo of(Playback playback) {
        InputLog script;
        try {
            script = script(playback.game());
        } catch (IOException | IllegalArgumentException e) {
            LoggerFactory.getLogger(Demo.class)
                    .warn("The demo of {} is unusable: {}", playback.game().id(), e.getMessage());
            script = new InputLog();
        }
        List<InputLog.Entry> entries = script.entries();
        long last = entries.isEmpty() ? 0 : entries.get(entries.size() - 1).step();
        return new Demo(playback, RunStart.fresh(playback.game().header().demoSeed()), script, last + TAIL_STEPS);
    }

    /** Reads the input file that a game's header names, or gives an empty log if it names none. */
    public static InputLog script(InstalledPlugin game) throws IOException {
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

    /** Plays on. It never makes a frame wait for long. */
    public void step(int steps) {
        if (playback.poll(0)) {
            playback.advanceTo(Math.min(length, playback.status().steps() + steps));
            playback.poll(2_000_000);
        }
    }

    public boolean hasEnded() {
        return playback.fault() != null
                || playback.status().over()
                || playback.status().steps() >= length;
    }

    /** Starts over, unless there is no input to show. */
    public void repeat() {
        if (playback.fault() == null && !input.entries().isEmpty()) {
            playback.begin(start, input);
        }
    }

    public Playback playback() {
        return playback;
    }

    @Override
    public void close() {
        playback.close();
    }
}
