package arcade.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.base.Home;
import arcade.core.fixtures.Jdks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** In use, an option that a JVM does not know is ignored in silence, so that other versions and vendors still start. */
class JvmOptionsTest {
    @TempDir
    Path folder;

    static Stream<Path> jdks() throws IOException {
        return Stream.concat(Stream.of(Path.of(System.getProperty("java.home"))), Jdks.others().stream());
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void everyInstalledJdkKnowsTheOptionsOfTheCabinetAndItsGames(Path jdk) throws IOException, InterruptedException {
        List<String> words = new JvmCommand(Home.under(folder), 512).words(OptionalInt.empty(), false, folder);
        List<String> command = new ArrayList<>(words.subList(0, words.indexOf("-cp")));
        command.set(0, jdk.resolve("bin/java").toString());
        assertThat(command.remove("-XX:+IgnoreUnrecognizedVMOptions")).isTrue();
        assertThat(command.remove("-Xlog:disable")).isTrue();
        if (Files.readString(jdk.resolve("release")).contains("JAVA_VERSION=\"17")) {
            assertThat(command.remove("-XX:MinInlineFrequencyRatio=0")).isTrue();
        }
        if (!OS.LINUX.isCurrentOs()) {
            assertThat(command.remove("-XX:TrimNativeHeapInterval=5000")).isTrue();
        }
        command.add("-version");

        Process java = new ProcessBuilder(command).redirectErrorStream(true).start();
        String printed = new String(java.getInputStream().readAllBytes(), UTF_8);

        assertThat(java.waitFor()).as(printed).isZero();
        assertThat(printed).doesNotContainIgnoringCase("warning", "ignoring");
    }
}
