package arcade.bench.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Plugin;
import arcade.bench.soak.plugin.Pilot;
import arcade.bench.soak.plugin.Subject;
import arcade.core.base.Disk;
import arcade.core.base.Home;
import arcade.core.base.Installation;
import arcade.core.base.Scratch;
import arcade.core.catalog.JarArchive;
import arcade.core.process.Trust;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** A home of its own for the installed cabinet, with the soak's plugins in it. */
final class Bench {
    static final Path INSTALLED = Path.of("dist/target/arcade").toAbsolutePath();

    private static final String SERVICES = "META-INF/services/" + Plugin.class.getName();

    final Path home;
    final Path temp;

    Bench(String name) throws IOException {
        home = Disk.folder(Scratch.folder().resolve(name));
        temp = Disk.folder(home.resolve("t"));
        pack("pilot.jar", List.of(), Map.of(SERVICES, Pilot.class.getName()));
        installSubject("calm");
    }

    void installSubject(String mood) throws IOException {
        pack("subject.jar", List.of(), Map.of(SERVICES, Subject.class.getName(), "mood", mood));
    }

    /** Puts the pilot around each bundled display, in place of the bare pilot. */
    void wrapDisplays() throws IOException {
        Files.delete(home.resolve("lib/pilot.jar"));
        try (DirectoryStream<Path> displays = Files.newDirectoryStream(INSTALLED.resolve("lib"), "display-*.jar")) {
            for (Path jar : displays) {
                try (ZipFile zip = new ZipFile(jar.toFile())) {
                    String plugin = new String(
                                    zip.getInputStream(zip.getEntry(SERVICES)).readAllBytes(), UTF_8)
                            .strip();
                    pack(
                            jar.getFileName().toString(),
                            List.of(zip),
                            Map.of(SERVICES, Pilot.class.getName(), "wraps", plugin));
                }
            }
        }
    }

    private void pack(String name, List<ZipFile> around, Map<String, String> texts) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        for (ZipFile zip : around) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        for (Class<?> type : List.of(Pilot.class, Subject.class)) {
            String file = type.getName().replace('.', '/') + ".class";
            entries.put(file, Files.readAllBytes(Installation.jarOf(type).resolve(file)));
        }
        texts.forEach((file, text) -> entries.put(file, text.getBytes(UTF_8)));
        // Written in place, as a person's copy would be.
        Path jar = Disk.folder(home.resolve("lib")).resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        if (Pilot.class.getName().equals(texts.get(SERVICES))) {
            Trust.of(Home.under(home)).grant(JarArchive.digestOf(jar), Trust.Level.FULL, jar);
        }
    }

    /** Prepares the installed launcher, behind the words of a wrapper. */
    ProcessBuilder command(List<String> wrapper, String... arguments) {
        List<String> command = new ArrayList<>(wrapper);
        command.add(INSTALLED.resolve("bin/arcade").toString());
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(home.resolve("errors").toFile());
        builder.environment()
                .putAll(Map.of(
                        "ARCADE_HOME",
                        home.toString(),
                        "JAVA_TOOL_OPTIONS",
                        "-Djava.io.tmpdir=" + temp,
                        "SDL_VIDEO_DRIVER",
                        "offscreen",
                        "SDL_AUDIO_DRIVER",
                        "dummy"));
        return builder;
    }

    Store store() {
        return new Store(Home.under(home), System.err::println);
    }

    /** Returns every ranked run. */
    List<RunRecord> runs() {
        List<RunRecord> runs = new ArrayList<>();
        try (Store store = store()) {
            for (ScoreTable table : store.tables().join()) {
                runs.addAll(
                        table.isRewound()
                                ? List.of()
                                : store.best(table, Integer.MAX_VALUE).join());
            }
        }
        return runs;
    }

    /** Returns the live processes that were started for this home, by their environment. */
    List<ProcessHandle> processes() {
        return ProcessHandle.allProcesses().filter(this::isOwn).toList();
    }

    private boolean isOwn(ProcessHandle process) {
        try {
            byte[] environment = Files.readAllBytes(Path.of("/proc/" + process.pid() + "/environ"));
            return new String(environment, UTF_8).contains("ARCADE_HOME=" + home + "\0");
        } catch (IOException endedOrForeign) {
            return false;
        }
    }
}
