package arcade.core.host;

import arcade.core.base.Background;
import arcade.core.base.Disk;
import arcade.core.base.Failure;
import arcade.core.base.Home;
import arcade.core.base.Printable;
import arcade.core.catalog.JarArchive;
import arcade.core.process.GameFault;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.run.History;
import arcade.core.run.RunView;
import arcade.core.run.Timeline;
import arcade.runtime.assets.PngFile;
import arcade.runtime.render.Rasteriser;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Ticks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** Writes screenshots, GIFs and replay files on its own threads. Each result is the file, once it is complete. */
public final class Captures implements AutoCloseable {
    /** How much of a run a GIF of its last moments shows. */
    public static final int GIF_STEPS = 10 * Ticks.PER_SECOND;

    /** How much of a run's end a visitor's GIF shows at most. */
    private static final int VISITORS_GIF_STEPS = 60 * Ticks.PER_SECOND;

    private static final int KEPT_FAULTS = 50;

    private final Home home;
    private final JarArchive archive;
    private final Background background;
    private final ExecutorService thread;
    private final ExecutorService gifExports;
    private final Path folder;
    private final boolean visitors;
    private CompletableFuture<?> latest = CompletableFuture.completedFuture(true);

    Captures(Home home, JarArchive archive) {
        this.home = home;
        this.archive = archive;
        background = new Background();
        thread = background.queue("captures");
        gifExports = background.queue("GIF exports");
        folder = home.captures();
        visitors = false;
    }

    private Captures(Captures shared, Path folder) {
        home = shared.home;
        archive = shared.archive;
        background = shared.background;
        thread = shared.thread;
        gifExports = shared.gifExports;
        this.folder = folder;
        visitors = true;
    }

    /** Returns the captures of one visitor, who gets one file at a time in a folder of their own. They need no closing. */
    public Captures forVisitor(Path own) {
        return new Captures(this, own);
    }

    public CompletableFuture<Path> screenshot(String name, Scene scene) {
        return capture(thread, name, ".png", file -> write(scene, file));
    }

    /** Writes a PNG file, on the calling thread. */
    public void write(Scene scene, Path file) throws IOException {
        System.setProperty("arcade.natives", home.natives("stb").toString());
        PngFile.write(Rasteriser.draw(scene), file);
    }

    /** Saves moments of a game's history as a GIF. */
    public CompletableFuture<Path> gif(RunView game, List<History.Moment> moments) {
        return capture(thread, game.game().id(), ".gif", file -> {
            try (GifFile gif = new GifFile(file)) {
                for (History.Moment moment : moments) {
                    gif.add(moment.scene(game.scene()), moment.steps());
                }
            }
        });
    }

    /**
     * Saves a run as a GIF, from the picture after so many steps on. That can take minutes, so it holds up no other
     * capture, and closing cancels it.
     */
    public CompletableFuture<Path> gif(Replay replay, long first, Supplier<Timeline> source) {
        return capture(gifExports, replay.game(), ".gif", file -> {
            try (Timeline timeline = source.get()) {
                writeGif(
                        timeline,
                        replay,
                        visitors ? Math.max(first, replay.end().steps() - VISITORS_GIF_STEPS) : first,
                        file);
                if (timeline.status().steps() < replay.end().steps()
                        || timeline.firstDifference().isPresent()) {
                    throw new Failure(timeline.game().name() + " does not play this run the same way again");
                }
            }
        });
    }

    /** Plays a replay into a GIF file, until its end, a fault or a difference. */
    public static void writeGif(Timeline timeline, Replay replay, long first, Path file) throws IOException {
        timeline.begin(replay);
        try (GifFile gif = new GifFile(file)) {
            long steps = first;
            do {
                timeline.await(Math.min(steps, replay.end().steps()));
                gif.add(timeline.scene(), timeline.status().steps());
                steps += GifFile.STEPS_APART;
            } while (timeline.status().steps() < replay.end().steps() && timeline.state() == Timeline.State.READY);
        }
    }

    public CompletableFuture<Path> replay(Replay replay) {
        return capture(thread, replay.game(), ".replay", file -> write(replay, file));
    }

    /** Logs a fault, and saves a replay that reproduces it. Only the latest are kept. */
    public CompletableFuture<Path> fault(Replay replay, GameFault fault) {
        String report = Printable.text(
                replay.game() + " " + fault.getMessage() + "\n" + fault.report().trace());
        background.start(
                "fault report", () -> LoggerFactory.getLogger(Captures.class).error("{}", report));
        return save(thread, home.faults(), replay.game(), ".replay", file -> {
            Files.write(file, ReplayFile.encode(replay));
            try (Stream<Path> files = Files.list(home.faults())) {
                // Only names that this class gives, so that what the user has renamed or added stays.
                List<Path> older = files.filter(old -> old.toString().matches(".*-\\d{8}-\\d{6}(-\\d+)?\\.replay"))
                        .sorted(Comparator.comparingLong(old -> -old.toFile().lastModified()))
                        .skip(KEPT_FAULTS - 1)
                        .toList();
                for (Path old : older) {
                    Files.deleteIfExists(old);
                }
            }
        });
    }

    /** Returns the digests of the JARs that the saved faults need. */
    Set<String> faultJars() throws IOException {
        Set<String> jars = new HashSet<>();
        if (!Files.isDirectory(home.faults())) {
            return jars;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(home.faults(), "*.replay")) {
            for (Path file : files) {
                try {
                    jars.add(ReplayFile.read(file).jar());
                } catch (Failure damaged) {
                    // It cannot be played on any JAR.
                }
            }
        }
        return jars;
    }

    /** Writes a replay file, on the calling thread, and keeps the JAR that it needs. */
    public void write(Replay replay, Path file) throws IOException {
        archive.pin(replay.jar());
        Files.write(file, ReplayFile.encode(replay));
    }

    private CompletableFuture<Path> capture(ExecutorService queue, String name, String extension, Disk.Writer writer) {
        if (visitors && !latest.isDone()) {
            return CompletableFuture.failedFuture(new Failure("your last download is still being made"));
        }
        CompletableFuture<Path> file = save(queue, folder, name, extension, writer);
        latest = file;
        return file;
    }

    private static CompletableFuture<Path> save(
            ExecutorService queue, Path folder, String name, String extension, Disk.Writer writer) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return save(Disk.folder(folder), name + "-" + now(), extension, writer, 1);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                queue);
    }

    private static Path save(Path folder, String name, String extension, Disk.Writer writer, int attempt)
            throws IOException {
        Path file = folder.resolve(name + (attempt == 1 ? "" : "-" + attempt) + extension);
        if (Files.exists(file)) {
            return save(folder, name, extension, writer, attempt + 1);
        }
        Path draft = Disk.draftOf(file);
        try {
            writer.write(draft);
            return Files.move(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static String now() {
        return LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT));
    }

    /** Waits for what is being written, apart from the GIF of a whole run. */
    @Override
    public void close() {
        CompletableFuture.runAsync(() -> {}, thread).join();
        background.close();
    }
}
