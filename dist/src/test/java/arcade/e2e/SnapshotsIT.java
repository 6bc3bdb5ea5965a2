package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.core.author.JarBuilder;
import arcade.core.author.Project;
import arcade.core.fixtures.Jdks;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.fixtures.Puppets;
import arcade.core.host.Host;
import arcade.core.run.Timeline;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.RunStart;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

@Order(1)
class SnapshotsIT extends UserTest {
    private List<Path> gamesAndExamples() throws Exception {
        List<Path> jars = new ArrayList<>();
        try (Host host = user.host()) {
            host.catalog().listing().games().forEach(game -> jars.add(game.file()));
        }
        List<Path> projects = new ArrayList<>(List.of(Arcade.CHECKOUT.resolve("examples/contract/Hello.java")));
        for (File example : Arcade.CHECKOUT.resolve("examples").toFile().listFiles()) {
            if (Files.exists(example.toPath().resolve("src/main"))) {
                projects.add(example.toPath());
            }
        }
        for (Path project : projects) {
            jars.add(folder.resolve(project.getFileName() + ".jar"));
            new JarBuilder(Arcade.SDK)
                    .build(Project.at(project).look(), jars.get(jars.size() - 1), Deflater.NO_COMPRESSION);
        }
        return jars;
    }

    @Test
    void everyGameAndExampleMatchesAStraightRunAfterRestoresOnEveryJdk() throws Exception {
        List<Path> jars = gamesAndExamples();
        List<Path> jdks = new ArrayList<>(Jdks.others());
        jdks.add(Path.of(System.getProperty("java.home")));
        Set<String> outputs = new HashSet<>();
        for (Path jdk : jdks) {
            List<Object> command = new ArrayList<>(List.of(
                    jdk.resolve("bin/java"),
                    "@" + Arcade.STAGED.resolve("bin/jvm.options"),
                    "-XX:+UseSerialGC",
                    "--enable-native-access=ALL-UNNAMED",
                    "-cp",
                    System.getProperty("surefire.test.class.path"),
                    RestoreTrial.class.getName()));
            command.addAll(jars);
            Tool.Result result = Tool.run(user.prepare(command.toArray()));

            assertThat(result.status()).as(result.err()).isZero();
            assertThat(result.out().lines()).hasSizeGreaterThanOrEqualTo(jars.size());
            outputs.add(result.out());
        }
        assertThat(outputs).hasSize(1);
    }

    @Test
    void snapshotsGiveWayToAGameThatNeedsAllOfItsHeap() throws IOException {
        // Each snapshot holds 1 MB. The trap fills the heap to within that of its limit, out of their sight.
        String fill = "List<byte[]> all = new LinkedList<>(); try { while (true) all.add(new byte[4096]); }"
                + " catch (OutOfMemoryError full) { int pages = all.size(); all = null; score = pages; }";
        install(new Puppets()
                .add(
                        "Greedy",
                        "byte[] cells = new byte[1 << 20]; public void addTicks(long micros) { cells[steps++]++;"
                                + " for (long t = System.nanoTime(); System.nanoTime() - t < 1_000_000; ) {} }"
                                + Puppets.trap(fill))
                .jar());
        user.writeSettings("game_heap_mb = 64\n");
        user.useProcesses();
        try (Host host = user.host();
                Timeline plain =
                        host.loadWithoutSnapshots(host.catalog().listing().game("greedy"));
                Timeline seekable = host.load(plain.game())) {
            for (Timeline run : List.of(plain, seekable)) {
                run.begin(RunStart.fresh(1), InputScript.parse("600 down B\n"));
                run.await(600);
                assertThat(run.hasSnapshots()).isEqualTo(run == seekable);
                assertThat(run.await(610)).isEqualTo(Timeline.State.READY);
            }

            assertThat(seekable.snapshotFailure()).hasValue("it leaves no room for them in its heap");
            assertThat(seekable.status().score()).isGreaterThan(plain.status().score() * 99 / 100);
        }
    }

    @Test
    void checkTriesSnapshotsAndNamesTheFieldThatPreventsThem() throws IOException {
        Path plain = PluginJar.counter().writeTo(folder.resolve("plain.jar"));
        Path reading = PluginJar.counter("int visit;", "int visit; Scanner words = new Scanner(System.in);")
                .writeTo(folder.resolve("reading.jar"));

        assertThat(user.run("check", plain).out()).containsPattern("ok +snapshots +It is the same after each of [1-9]");
        assertThat(user.run("check", reading).out())
                .containsPattern("note +snapshots +It has none, as the field Counter.words leads to a java.io.");
    }

    @Test
    void aLongReplayShowsItsProgressAndEscapeCancelsIt() throws IOException {
        install(PluginJar.counter(
                "int visit;",
                "int visit; ThreadLocal<String> local = new ThreadLocal<>();",
                "steps++;",
                "steps++; for (long t = System.nanoTime(); System.nanoTime() - t < 8_000_000; ) {}"));
        user.useProcesses();
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE).runUntil("STEP 3\\d\\d");
            player.down(Key.BACKSPACE).await("REWIND 0\\.[1-9]");
            player.up(Key.BACKSPACE).runUntil("(?s)REWINDING.*░.*Esc cancels");

            player.tap(Key.ESCAPE).await("(?s)STEP 3\\d\\d POINTS 1.*PAUSED");
            player.tap(Key.X).await("RANK 1 · NEW BEST");

            player.pass(200).choose("Watch the replay").await("STEP \\d ");
            player.tap(Key.PAGE_DOWN).runUntil("(?s)SEEKING.*Esc cancels");
            player.tap(Key.ESCAPE).await("(?s)STEP (\\d+) .*PAUSED.*REPLAY.*frame \\1$");
        }
    }
}
