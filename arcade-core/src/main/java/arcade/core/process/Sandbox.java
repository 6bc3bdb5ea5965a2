package arcade.core.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.base.Home;
import arcade.core.base.StaleFiles;
import arcade.runtime.process.GameMain;
import arcade.runtime.sandbox.Architecture;
import arcade.runtime.sandbox.Kernel;
import arcade.runtime.sandbox.Landlock;
import arcade.runtime.sandbox.Seccomp;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.Version;

/** Starts games' processes confined, where the system can. Thread-safe. */
final class Sandbox {
    /** What a JVM needs of the environment: the encoding of file names, and where its libraries are. */
    private static final Set<String> KEPT_VARIABLES =
            Set.of("LANG", "LC_ALL", "LC_CTYPE", "LOCPATH", "LOCALE_ARCHIVE", "LD_LIBRARY_PATH");

    private final Home home;
    private final Background background;
    private @Nullable String whyUnavailable;
    private @Nullable Map<Path, Landlock.Access> jvmFiles;

    Sandbox(Home home, Background background) {
        this.home = home;
        this.background = background;
    }

    /** Says why this system cannot confine a game, if it cannot. The first call takes some milliseconds. */
    synchronized Optional<String> whyUnavailable() {
        if (whyUnavailable == null) {
            try {
                whyUnavailable = probe();
            } catch (IOException passing) {
                // A full disk or a library that fails to load must not turn confinement off. No game starts meanwhile.
                return Optional.empty();
            }
        }
        return whyUnavailable.isEmpty() ? Optional.empty() : Optional.of(whyUnavailable);
    }

    private String probe() throws IOException {
        if (!System.getProperty("os.name").equals("Linux")) {
            return "that needs Linux";
        } else if (Architecture.current().isEmpty()) {
            return "that needs an x86-64 or aarch64 processor";
        }
        Kernel kernel;
        try {
            kernel = loadKernel();
        } catch (UnsatisfiedLinkError e) {
            if (String.valueOf(e.getMessage()).contains("GLIBC_") || isMusl()) {
                return "that needs glibc, 2.28 or later on x86-64 and 2.34 or later on aarch64";
            }
            throw new IOException(e);
        }
        if (!Landlock.isAvailable(kernel)) {
            return "that needs Linux 5.13 or later, with Landlock turned on";
        }
        return Seccomp.isAvailable(kernel) ? "" : "that needs a kernel with seccomp filters";
    }

    private static boolean isMusl() throws IOException {
        return Files.readString(Path.of("/proc/self/maps"), ISO_8859_1).contains("/ld-musl-");
    }

    /** A damaged cache must not pass for a system that cannot confine. */
    private Kernel loadKernel() throws IOException {
        Path library = kernelLibrary();
        try {
            return Kernel.load(library);
        } catch (UnsatisfiedLinkError maybeDamaged) {
            StaleFiles.delete(folderOf(library));
            if (Files.exists(library)) {
                throw new IOException(library + " cannot be loaded or replaced", maybeDamaged);
            }
            return Kernel.load(kernelLibrary());
        }
    }

    private Path kernelLibrary() throws IOException {
        return extract("libkernel.so", "liblwjgl.so");
    }

    private Path extract(String name, String resource) throws IOException {
        String processor = Architecture.current().orElseThrow().name().toLowerCase(Locale.ROOT);
        String version = Version.VERSION_MAJOR + "." + Version.VERSION_MINOR + "." + Version.VERSION_REVISION;
        return home.nativeLibrary(
                "games-" + version + "-" + processor, name, "/linux/" + processor + "/org/lwjgl/" + resource);
    }

    /**
     * Starts a game's JVM so that it can read these files and the private copies of others, and nothing else of the user's.
     *
     * @throws Failure if it cannot be confined, in which case nothing has been started
     */
    Process start(List<String> command, Path... files) {
        try {
            Kernel kernel = loadKernel();
            Path kernelLibrary = kernelLibrary();
            // A confined game cannot extract its decoders.
            Path core = extract("liblwjgl.so", "liblwjgl.so");
            Path stb = extract("liblwjgl_stb.so", "stb/liblwjgl_stb.so");
            Path sdl = extract("libSDL3.so", "sdl/libSDL3.so");
            command.add(1, "-D" + GameMain.KERNEL_LIBRARY + "=" + kernelLibrary);
            command.add(1, "-Dorg.lwjgl.libname=" + core);
            command.add(1, "-Dorg.lwjgl.sdl.libname=" + sdl);
            command.add(1, "-Djava.library.path=" + folderOf(stb));
            ProcessBuilder builder = ProcessGroup.builder(command).directory(new File("/"));
            builder.environment()
                    .keySet()
                    .removeIf(name -> !KEPT_VARIABLES.contains(name) && !ProcessGroup.ALLOCATOR.containsKey(name));

            try (Landlock rules = new Landlock(kernel)) {
                for (Map.Entry<Path, Landlock.Access> file : jvmFiles().entrySet()) {
                    rules.allow(file.getKey(), file.getValue());
                }
                List<Path> readable =
                        new ArrayList<>(List.of(folderOf(kernelLibrary), folderOf(core), folderOf(stb), folderOf(sdl)));
                Collections.addAll(readable, files);
                for (Path needed : readable) {
                    if (!rules.allow(needed, Landlock.Access.READ)) {
                        throw new NoSuchFileException(needed.toString());
                    }
                }
                // One process reads the headers of many copies.
                rules.allow(home.copies(), Landlock.Access.READ);
                // The restriction lasts as long as the thread, which therefore does nothing else.
                return background
                        .call("game confiner", () -> {
                            rules.restrictThisThread();
                            return builder.start();
                        })
                        .join();
            }
        } catch (IOException | CompletionException | UnsatisfiedLinkError e) {
            throw new Failure("confining it failed: " + Failure.explain(e), e);
        }
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    private synchronized Map<Path, Landlock.Access> jvmFiles() throws IOException {
        if (jvmFiles == null) {
            jvmFiles = JvmFiles.list();
        }
        return jvmFiles;
    }
}
