package arcade.bench.cabinet;

import arcade.bench.scenes.World;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The commands that show a scene in libGDX and in SDL's software renderer. */
final class Peers {
    /** The JVM that {@code bin/arcade} takes, which is not the one that this runs in. */
    static final String JAVA = System.getenv("JAVA_HOME") == null ? "java" : System.getenv("JAVA_HOME") + "/bin/java";

    /** Every option with which the cabinet saves memory or starts sooner. The compilers are set for each use. */
    private static final List<String> OPTIONS = List.of(
            "-XX:+UseSerialGC",
            "-Xms8m",
            "-Xmn2m",
            "-XX:StringTableSize=1024",
            "-XX:-UsePerfData",
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:ArchiveRelocationMode=0",
            "-XX:TrimNativeHeapInterval=5000",
            "-Djdk.util.jar.version=17",
            "-Xlog:disable",
            "--enable-native-access=ALL-UNNAMED",
            "-Dsun.misc.unsafe.memory.access=allow");

    private final Screen screen;
    private final Path archive;

    Peers(Screen screen, Path folder) {
        this.screen = screen;
        archive = folder.resolve("gdx.jsa");
    }

    /** Returns libGDX with the optimising compiler, drawing as fast as it can. */
    ProcessBuilder unpacedGdx(String scene) throws IOException {
        return gdx(scene, 0, sharedClasses());
    }

    /** Returns libGDX's maze at 60 Hz, where it starts sooner and takes less with the quick compiler alone. */
    ProcessBuilder pacedGdx() throws IOException {
        return gdx(World.MAZE, 60, sharedClasses(), "-XX:TieredStopAtLevel=1");
    }

    ProcessBuilder sdl(String scene) {
        return java(List.of(), System.getProperty("java.class.path"), SdlScene.class.getName(), scene);
    }

    private String sharedClasses() throws IOException {
        if (!Files.exists(archive)) {
            try (Program training = new Program(gdx(World.MAZE, 60, "-XX:ArchiveClassesAtExit=" + archive))) {
                training.awaitPicture(screen);
            }
            screen.awaitBlank();
        }
        // This fails unless the archive has been written.
        return "-XX:SharedArchiveFile=" + archive.toRealPath();
    }

    private ProcessBuilder gdx(String scene, int rate, String... options) throws IOException {
        Path target = Path.of("bench/gdx/target").toAbsolutePath();
        String classPath =
                target.resolve("bench-gdx.jar") + File.pathSeparator + Files.readString(target.resolve("classpath"));
        return java(List.of(options), classPath, "arcade.bench.gdx.GdxScene", scene, String.valueOf(rate));
    }

    private ProcessBuilder java(List<String> options, String classPath, String... program) {
        List<String> command = new ArrayList<>(List.of(JAVA));
        command.addAll(OPTIONS);
        command.addAll(options);
        command.addAll(List.of("-cp", classPath));
        command.addAll(List.of(program));
        return screen.prepare(command);
    }
}
