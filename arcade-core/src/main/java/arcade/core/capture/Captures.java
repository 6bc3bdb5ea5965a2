package arcade.core.capture;

import arcade.core.catalog.JarArchive;
import arcade.core.home.Background;
import arcade.core.home.Disk;
import arcade.core.home.Failure;
import arcade.core.home.Home;
import arcade.core.play.History;
import arcade.core.replay.Playback;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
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
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Writes what the player asks to keep, off the frame's thread, and says where it went. */
public final class Captures implements AutoCloseable {
    private static final int GIF_STEPS = 10 * Ticks.PER_SECOND;
    private static final int KEPT_FAULTS = 50;

    private final Home home;
    private final JarArchive copies;
    private final Consumer<String> notices;
    private final ExecutorService thread = Background.queue("captures");
    private final ExecutorService films = Background.queue("films");

    public Captures(Home home, JarArchive copies, Consumer<String> notices) {
        this.home = home;
        this.copies = copies;
        this.notices = notices;
    }

    public void screenshot(String name, Scene scene) {
        announce(save(thread, home.captures(), name, ".png", file -> write(scene, home, file)));
    }

    /** Writes a PNG file. */
    public static void write(Scene scene, Home home, Path file) throws IOException {
        System.setProperty("arcade.natives", home.natives("stb").toString());
        PngFile.write(Rasteriser.draw(scene), file);
    }

    /** Saves the last ten seconds of a playback's history. */
    public void gif(Playback playback, History history) {
        List<History.Moment> moments = history.since(playback.status().steps() - GIF_STEPS);
        Scene like = playback.scene();
        if (moments.isEmpty()) {
            return;
        }
        notices.accept("Saving a GIF…");
        announce(save(thread, home.captures(), playback.game().id(), ".gif", file -> {
            try (GifFile gif = new GifFile(file)) {
                for (History.Moment moment : moments) {
                    gif.add(moment.scene(like), moment.steps());
                }
            }
        }));
    }

    /** Saves a whole run as a GIF. That can take minutes, so it holds up no other capture, and closing cancels it. */
    public void gif(Replay replay, Supplier<Playback> source) {
        notices.accept("Saving a GIF… Quitting would cancel it");
        announce(save(films, home.captures(), replay.game(), ".gif", file -> {
            try (Playback playback = source.get()) {
                playback.listen(progress -> {
                    if (films.isShutdown()) {
                        throw new Failure("cancelled");
                    }
                });
                film(playback, replay, file);
                if (playback.status().steps() < replay.end().steps()
                        || playback.firstDifference(replay).isPresent()) {
                    throw new Failure(playback.game().name() + " does not play this run the same way again");
                }
            }
        }));
    }

    /** Plays a replay into a GIF file, until its end or a fault. */
    public static void film(Playback playback, Replay replay, Path file) throws IOException {
        playback.begin(replay.start(), replay.input());
        try (GifFile gif = new GifFile(file)) {
            long steps = 1;
            do {
                playback.runTo(Math.min(steps, replay.end().steps()));
                gif.add(playback.scene(), playback.status().steps());
                steps += GifFile.STEPS_APART;
            } while (playback.status().steps() < replay.end().steps()
                    && !playback.status().over()
                    && playback.fault() == null);
        }
    }

    public void replay(Replay replay) {
        announce(save(thread, home.captures(), replay.game(), ".replay", file -> write(replay, copies, file)));
    }

    /** Saves a replay that reproduces a fault, and returns its place. Only the latest are kept. */
    public CompletableFuture<Path> fault(Replay replay) {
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
    public Set<String> faultJars() throws IOException {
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

    /** Writes a replay file, and keeps the JAR that it needs. */
    public static void write(Replay replay, JarArchive copies, Path file) throws IOException {
        copies.pin(replay.jar());
        Files.write(file, ReplayFile.encode(replay));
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

    private void announce(CompletableFuture<Path> saved) {
        var unused = saved.whenComplete((file, failure) ->
                notices.accept(failure == null ? "Saved " + file : "Not saved: " + Failure.explain(failure)));
    }

    /** Waits for what is being written. */
    @Override
    public void close() {
        CompletableFuture<?> cleared = CompletableFuture.runAsync(() -> {}, films);
        films.shutdown();
        cleared.thenRunAsync(() -> {}, thread).join();
        thread.shutdown();
    }
}
