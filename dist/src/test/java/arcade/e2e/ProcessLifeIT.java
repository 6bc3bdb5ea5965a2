package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.core.base.Disk;
import arcade.core.base.Scratch;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.Puppets;
import arcade.core.process.GameChannel;
import arcade.core.process.GameLauncher;
import arcade.core.store.RunRecord;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing that a trusted game starts outlives it, and no game outlives the cabinet. */
class ProcessLifeIT extends UserTest {
    private Path temp;
    private Path children;
    private Path closed;

    @BeforeEach
    void installGames() throws IOException {
        temp = Files.createDirectory(folder.resolve("t"));
        children = folder.resolve("children");
        closed = folder.resolve("closed");
        user.environment.put("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + temp);
        user.environment.put("FOLDER", folder.toString());
        String breed = "breed(System.getenv(\"FOLDER\") + \"/children\"); ";
        user.trust(install(new Puppets()
                .add(
                        "Parent",
                        Puppets.trap(breed)
                                + " public void close() { if (sprung) sneak(() -> { Thread.sleep(50); new java.io.File(System.getenv(\"FOLDER\"), \"closed\").createNewFile(); }); }")
                .add("Halter", Puppets.trap(breed + "Runtime.getRuntime().halt(0);"))
                .add("Clinger", Puppets.trap(breed) + " public void close() { while (true) {} }")
                .jar()));
        Remote.installDisplay(user, false);
    }

    private List<ProcessHandle> bred() throws IOException {
        Await.until("the game's children", () -> Files.exists(children));
        return Files.readAllLines(children).stream()
                .flatMap(id -> ProcessHandle.of(Long.parseLong(id)).stream())
                .toList();
    }

    /** Returns the cabinet's descendants, and the game's orphans, which are not among them. */
    private List<ProcessHandle> family(ProcessHandle cabinet) throws IOException {
        return Stream.concat(bred().stream(), cabinet.descendants()).toList();
    }

    private static void signalGames(String signal, List<ProcessHandle> family) {
        assertThat(family)
                .filteredOn(each -> each.info().command().orElse("").endsWith("java"))
                .isNotEmpty()
                .allSatisfy(game -> Tool.signal(signal, game.pid()));
    }

    private static void awaitGone(List<ProcessHandle> processes) {
        // One that has ended but that nobody has waited for is still alive to Java, though without a command.
        Await.until(
                "every process to end",
                () -> processes.stream()
                        .filter(ProcessHandle::isAlive)
                        .flatMap(each -> each.info().command().stream())
                        .toList(),
                List::isEmpty);
    }

    private Remote playing(String game, Object... wrapper) throws IOException {
        Tool.require("setsid");
        Remote cabinet = new Remote(user, game, wrapper);
        cabinet.await("POINTS 0");
        return cabinet.send("SPACE", "X");
    }

    @Test
    void theChildrenOfAGameThatHaltsEndWithIt() throws IOException {
        try (Remote cabinet = playing("halter")) {
            cabinet.await("TILT!");
            awaitGone(bred());
        }
    }

    @Test
    void aFrozenGameAndItsChildrenEndWhenTheCabinetsWholeGroupIsKilled() throws IOException {
        try (Remote cabinet = playing("parent", "setsid")) {
            cabinet.await("SPRUNG");
            List<ProcessHandle> family = family(cabinet.process.toHandle());
            signalGames("STOP", family);
            Tool.signal("KILL", -cabinet.process.pid());
            awaitGone(family);
        }
    }

    @ParameterizedTest
    @CsvSource({"parent, true", "clinger, false"})
    void quittingLetsAGameCloseButDoesNotWaitForEver(String game, boolean closes) throws IOException {
        user.json("list");
        try (Remote cabinet = playing(game)) {
            cabinet.await("SPRUNG");
            List<ProcessHandle> family = family(cabinet.process.toHandle());
            assertThat(cabinet.send("close").awaitExit()).isZero();
            assertThat(Files.exists(closed)).isEqualTo(closes);
            awaitGone(family);
        }
        assertThat(temp).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"TERM, 143", "HUP, 129"})
    void aSignalToEveryProcessRestoresTheTerminalAndSuspendsTheRun(String signal, int status) throws IOException {
        try (Tmux terminal = new Tmux(user)) {
            String modes = terminal.modes();
            terminal.start("play parent --display terminal").await("POINTS 0");
            terminal.keys("Space", "x").await("SPRUNG POINTS 1");
            List<ProcessHandle> family = family(terminal.cabinet());

            signalGames(signal, family);
            terminal.keys("Space").await("SPRUNG POINTS 2");
            Tool.signal(signal, terminal.cabinet().pid());

            terminal.await("EXIT " + status);
            assertThat(terminal.modes()).isEqualTo(modes);
            assertThat(closed).exists();
            awaitGone(family);
        }
        assertThat(user.stored("parent"))
                .singleElement()
                .matches(run -> run.score() == 2 && run.state() == RunRecord.State.OPEN);
    }

    @Test
    void ctrlZGivesTheShellItsTerminalAndTheGameComesBackPausedAndUnblamed() {
        try (Tmux terminal = new Tmux(user)) {
            String modes = terminal.modes();
            terminal.start("play parent --display terminal").await("POINTS 0");
            terminal.keys("Space").await("POINTS 1");
            terminal.keys("C-z").await("Stopped");
            assertThat(terminal.modes()).isEqualTo(modes);

            terminal.enter("sleep 2.5; fg").await("(?s)POINTS 1.*PAUSED");
            terminal.keys("Enter", "Space").await("POINTS 2");
        }
    }

    @Test
    void whatAKilledCabinetLeftIsClearedAtTheNextStartAndNothingElse() throws IOException {
        Process gone = new ProcessBuilder("true").start().onExit().join();
        List<Path> abandoned = new ArrayList<>();
        List<Path> inUse = new ArrayList<>(
                List.of(temp.resolve("arcade-" + gone.pid() + "-notes"), user.home.resolve("captures/film.part")));
        List<Path> own =
                new ArrayList<>(List.of(temp.resolve(Scratch.socketFolder().getFileName())));
        Stream.of("cache", "jars", "captures", "faults")
                .forEach(name -> own.add(Disk.draftOf(user.home.resolve(name).resolve("file"))));
        for (Path path : own) {
            inUse.add(path);
            abandoned.add(Path.of(
                    path.toString().replace("." + ProcessHandle.current().pid() + "-", "." + gone.pid() + "-")));
        }
        for (Path path : Stream.concat(abandoned.stream(), inUse.stream()).toList()) {
            Files.createFile(Files.createDirectories(path).resolve("content"));
        }

        user.json("list");

        assertThat(abandoned).noneMatch(Files::exists);
        assertThat(inUse).allMatch(Files::exists);
    }

    @Test
    void aSocketLiesInAFolderThatOnlyItsUserCanEnter() throws IOException {
        user.useProcesses();
        // A JVM that cannot start never connects, so its socket stays until the cabinet notices.
        try (GameLauncher launcher = user.launcher(0)) {
            GameChannel process = launcher.open();
            process.prepare(user.lib().resolve("counter.jar"));
            Path parent = Scratch.socketFolder().getParent();
            String own = "arcade-scratch." + ProcessHandle.current().pid() + "-";
            Await.until(
                    "a private folder with a socket",
                    () -> Stream.of(parent.toFile().listFiles())
                            .filter(each -> each.getName().startsWith(own) && new File(each, "s").exists())
                            .anyMatch(each -> Tool.run(new ProcessBuilder("ls", "-ld", each.toString()))
                                    .out()
                                    .startsWith("drwx------")));
            assertThatThrownBy(() -> process.poll(System.nanoTime() + 60_000_000_000L))
                    .hasMessageStartingWith("could not be started: ");
        }
    }
}
