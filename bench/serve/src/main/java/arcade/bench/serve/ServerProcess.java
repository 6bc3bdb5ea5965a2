package arcade.bench.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.StaleFiles;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The built `arcade serve`, with a new home in which the menu has one game, and what its processes use. It needs Linux. */
final class ServerProcess implements AutoCloseable {
    static final Path HOME = Path.of("bench/target/serve/home").toAbsolutePath();

    private static final Path STAGED = Path.of("dist/target/arcade");

    final Process process;
    final URI web;
    final URI ssh;

    ServerProcess(String game) throws IOException {
        StaleFiles.delete(Files.createDirectories(HOME));
        try (Stream<Path> jars = Files.list(STAGED.resolve("lib"))) {
            String hidden = jars.map(jar -> String.valueOf(jar.getFileName()).replace(".jar", ""))
                    .filter(id -> !id.equals(game))
                    .collect(Collectors.joining("\", \"", "[\"", "\"]"));
            // Every visitor comes from loopback.
            Files.writeString(
                    Files.createDirectories(HOME).resolve("settings.toml"),
                    "hidden_games = " + hidden + "\n[server]\nconnections_per_address = 256\nruns = 64\n");
        }
        ProcessBuilder builder = new ProcessBuilder(
                STAGED.resolve("bin/arcade").toString(), "serve", "--json", "--port", "web=0", "--port", "ssh=0");
        builder.environment().put("ARCADE_HOME", HOME.toString());
        process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        List<String> addresses = new ObjectMapper()
                .readTree(process.inputReader(UTF_8).readLine())
                .findValuesAsText("address");
        web = URI.create(addresses.get(0));
        ssh = URI.create(addresses.get(1));
    }

    Stream<ProcessHandle> all() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants());
    }

    long children() {
        return process.children().count();
    }

    /** Returns the memory of the server and its games, with each shared page counted once. */
    double mebibytes() {
        return all().mapToLong(each -> field(each, "smaps_rollup", "Pss")).sum() / 1024.0;
    }

    long threads() {
        return field(process.toHandle(), "status", "Threads");
    }

    long openFiles() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("/proc/" + process.pid() + "/fd"))) {
            return files.count();
        }
    }

    /** Returns the size of the objects that are reachable. */
    double liveKibibytes() throws IOException {
        Process histogram = new ProcessBuilder("jcmd", String.valueOf(process.pid()), "GC.class_histogram").start();
        return histogram
                        .inputReader(UTF_8)
                        .lines()
                        .filter(line -> line.startsWith("Total"))
                        .mapToLong(line -> Long.parseLong(line.replaceAll(".* ", "")))
                        .findAny()
                        .orElseThrow()
                / 1024.0;
    }

    private static long field(ProcessHandle of, String file, String name) {
        try {
            return Files.readAllLines(Path.of("/proc/" + of.pid(), file)).stream()
                    .filter(line -> line.startsWith(name + ":"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
