package arcade.display.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Starts the display in processes of its own, to see all that it prints, loads and leaves behind. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "needs /proc and X11")
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LifeCycleTest {
    private final List<Process> processes = new ArrayList<>();

    @TempDir
    private Path folder;

    @AfterEach
    void stop() {
        processes.forEach(Process::destroyForcibly);
    }

    @Test
    void readingTheHeaderLoadsNoNativeCode() throws IOException {
        assertThat(run("header", Map.of())).contains("libjvm").doesNotContain("liblwjgl", "libSDL3");
    }

    @Test
    void withNoScreenTheOnlyOutputIsOnePlainLine() throws IOException {
        assumeTrue(!Files.exists(Path.of("/dev/dri")), "SDL could take over this machine's console");
        assertThat(run("once", Map.of())).isEqualTo("There is no screen to open a window on\n");
    }

    @Test
    void aDriverThatCannotStartIsNamed() throws IOException {
        assertThat(run("once", Map.of("SDL_VIDEO_DRIVER", "teletype")))
                .contains("SDL_VIDEO_DRIVER", "teletype")
                .hasLineCount(1);
    }

    @Test
    void whatALibraryPrintsGoesToAFile() throws IOException {
        Map<String, String> brokenAlsa =
                Map.of("SDL_VIDEO_DRIVER", "offscreen", "SDL_AUDIO_DRIVER", "alsa", "ALSA_CONFIG_PATH", "missing.conf");
        assertThat(run("once", brokenAlsa)).isEmpty();
        String messages = Files.readString(folder.resolve("native.log"));
        assumeTrue(!messages.isEmpty() || Desktop.IN_CI, "ALSA is not installed");
        assertThat(messages).contains("ALSA lib", "missing.conf");
    }

    @ParameterizedTest
    @ValueSource(strings = {"surface", "gpu"})
    void whenTheXServerDiesTheCabinetIsAskedToCloseAndCanExit(String renderer) throws IOException {
        BufferedReader output;
        try (Desktop desktop = new Desktop(folder, 24)) {
            output = start(
                            "until-closed",
                            Map.of("RENDERER", renderer, "DISPLAY", desktop.name(), "SDL_AUDIO_DRIVER", "dummy"))
                    .inputReader(StandardCharsets.UTF_8);
            assertThat(output.readLine()).isEqualTo("open");
        }
        assertThat(output.lines()).containsExactly("closed");
    }

    @Test
    void openingAgainAndAgainLeaksNothingAndLoadsNoOpenGl() throws IOException {
        try (Desktop desktop = new Desktop(folder, 24)) {
            List<String> rounds = run("often", Map.of("DISPLAY", desktop.name(), "SDL_AUDIO_DRIVER", "dummy"))
                    .lines()
                    .toList();
            assertThat(rounds).hasSize(2).containsOnly(rounds.get(0));
            assertThat(rounds.get(0)).endsWith("shared pictures 0, OpenGL false");
        }
    }

    @Test
    void aSecondCopyOfThePluginOpensTooAndSetsNoSystemProperty() throws IOException {
        assertThat(run("two-loaders", Map.of("SDL_VIDEO_DRIVER", "offscreen", "SDL_AUDIO_DRIVER", "dummy")))
                .isEqualTo("library path null\n");
    }

    @Test
    void librariesAreExtractedOnceAndAgainIfCutShort() throws IOException {
        Map<String, String> offscreen = Map.of("SDL_VIDEO_DRIVER", "offscreen", "SDL_AUDIO_DRIVER", "dummy");
        run("once", offscreen);
        Path sdl;
        try (Stream<Path> files = Files.walk(folder)) {
            sdl = files.filter(file -> file.endsWith("libSDL3.so")).findAny().orElseThrow();
        }
        Path lwjgl = sdl.resolveSibling("liblwjgl.so");
        var extracted = Files.getLastModifiedTime(lwjgl);
        Files.write(sdl, Arrays.copyOf(Files.readAllBytes(sdl), 5000));
        assertThat(run("once", offscreen)).isEmpty();
        assertThat(Files.getLastModifiedTime(lwjgl)).isEqualTo(extracted);
    }

    private String run(String task, Map<String, String> environment) throws IOException {
        Process process = start(task, environment);
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }

    private Process start(String task, Map<String, String> environment) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Dslf4j.internal.verbosity=ERROR"));
        if (Runtime.version().feature() >= 24) {
            command.add("--sun-misc-unsafe-memory-access=allow");
        }
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path"), Launch.class.getName(), folder.toString(), task));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = builder.start();
        processes.add(process);
        return process;
    }
}
