package arcade.core.author.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.ArcadeModule;
import arcade.api.DisplayModule;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Plugin;
import arcade.api.server.DisplayServer;
import arcade.core.base.Printable;
import arcade.runtime.plugin.ClassPath;
import arcade.runtime.plugin.FaultReport;
import arcade.runtime.plugin.PluginLoader;
import arcade.runtime.render.Frames;
import arcade.runtime.step.BrokenContract;
import arcade.runtime.step.Ticks;
import arcade.testing.StandInContext;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A process that takes a display through its life twice. It notes each call in a journal before making it, so that a
 * hang or an exit can be placed. A line is a topic, a tab and a fault, or "now", a tab and the call.
 */
final class DisplayTrial {
    static final String LIFE_CYCLE = "life cycle";
    static final String DRAWABLES = "drawables";
    static final String DONE = "done";

    private static final long MAX_PULL_NANOS = 1_000_000_000 / Ticks.PER_SECOND;

    private static final String SAMPLE_CODE = "0123456789abcdef";

    private final Path journal;
    private final Path cache;
    private long quickestPull = Long.MAX_VALUE;

    private DisplayTrial(Path cache, Path journal) {
        this.cache = cache;
        this.journal = journal;
    }

    /** Takes the JAR, the plugin's class, a cache folder and the journal. */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        if (ClassPath.reenter(DisplayTrial.class, arguments)) {
            return;
        }
        DisplayTrial trial = new DisplayTrial(Path.of(arguments[2]), Path.of(arguments[3]));
        trial.write("now\twhile loading");
        trial.run(PluginLoader.forDisplay(Path.of(arguments[0])).plugin(arguments[1]));
        trial.write(DONE);
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }

    private void run(Plugin plugin) {
        List<ArcadeModule> modules = new ArrayList<>();
        for (String when : List.of("", " when it is opened again")) {
            if (!attempt(LIFE_CYCLE, "in getModule()" + when, () -> modules.add(plugin.getModule()))
                    || !live(plugin.getHeader(), modules.get(modules.size() - 1), when)) {
                return;
            }
        }
        if (modules.get(0) == modules.get(1)) {
            write(LIFE_CYCLE + "\tgetModule() returned the same module twice; it must make a new one");
        }
        if (!plugin.getHeader().listens() && quickestPull > MAX_PULL_NANOS) {
            write(LIFE_CYCLE + "\tpullEvents() waits; it must return at once, with whatever events there are");
        }
    }

    private boolean live(Header header, ArcadeModule module, String when) {
        return module instanceof DisplayServer server
                ? listen(server, when)
                : show(header, (DisplayModule) module, when);
    }

    private boolean listen(DisplayServer server, String when) {
        boolean sound = attempt(LIFE_CYCLE, "in start()" + when, () -> start(server))
                && attempt(LIFE_CYCLE, "in address()" + when, () -> {
                    if (!server.address(SAMPLE_CODE).toString().contains(SAMPLE_CODE)) {
                        throw new BrokenContract("the address lacks the code that it was given");
                    }
                });
        return attempt(LIFE_CYCLE, "in close()" + when, server::close) && sound;
    }

    private void start(DisplayServer server) {
        try {
            server.start(new StandInServerContext(Files.createDirectories(Path.of(journal + ".server"))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean show(Header header, DisplayModule display, String when) {
        if (!attempt(LIFE_CYCLE, "in init()" + when, () -> display.init(new StandInContext(header, cache)))) {
            return false;
        }
        Frames frames = new Frames();
        boolean sound = true;
        for (Samples.Sample sample : Samples.all()) {
            sound = sound && attempt(LIFE_CYCLE, "in pullEvents()" + when, () -> pull(display));
            attempt(
                    DRAWABLES,
                    "in present(), given " + sample.name(),
                    () -> display.present(frames.next(sample.scene(), sample.sounds(), false)));
        }
        return attempt(LIFE_CYCLE, "in close()" + when, display::close) && sound;
    }

    private void pull(DisplayModule display) {
        long began = System.nanoTime();
        List<Event> events = display.pullEvents();
        quickestPull = Math.min(quickestPull, System.nanoTime() - began);
        if (events == null || events.stream().anyMatch(Objects::isNull)) {
            throw new BrokenContract("it returned null, or a list with null in it");
        }
        var unused = display.reportsReleases();
    }

    private boolean attempt(String topic, String call, Runnable action) {
        write("now\t" + call);
        try {
            action.run();
            return true;
        } catch (RuntimeException | Error e) {
            write(topic + "\t" + Printable.line("It " + FaultReport.of(e).sentence() + ", " + call));
            return false;
        }
    }

    private void write(String line) {
        try {
            Files.write(journal, (line + "\n").getBytes(UTF_8), StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
