package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.api.Key;
import arcade.api.server.Visitor;
import arcade.core.base.Background;
import arcade.core.base.Home;
import arcade.core.catalog.HeaderReader;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.host.Host;
import arcade.core.process.GameChannel;
import arcade.core.process.GameLauncher;
import arcade.core.process.GameProcesses;
import arcade.core.session.Permissions;
import arcade.core.session.Session;
import arcade.core.store.Profile;
import arcade.core.store.RunRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** Three sessions, each on its own thread, with real game processes. It counts the JVM's threads, so it runs alone. */
@Isolated
class SharedHostIT extends UserTest {
    private static Player session(Host host, String name) {
        return new Player(
                host, new Session.Options(Optional.of(Profile.named(name)), Permissions.REMOTE, OptionalLong.empty()));
    }

    private static List<String> threads(String prefix) {
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(name -> name.startsWith(prefix))
                .toList();
    }

    /** Counts this process's locks on the file by which other processes tell that a run is being played. */
    private long runLocks() throws IOException {
        String lock = ".* " + ProcessHandle.current().pid() + " \\w+:\\w+:"
                + Files.getAttribute(user.home.resolve("runs.lock"), "unix:ino") + " .*";
        return Files.readAllLines(Path.of("/proc/locks")).stream()
                .filter(line -> line.matches(lock))
                .count();
    }

    @Test
    void threeSessionsShareAStoreAndAVerifierKeepTheirLocksAndLeaveNothingBehind() throws IOException {
        assumeTrue(Files.exists(Path.of("/proc/locks")), "only Linux lists locks");
        install(PluginJar.counter("\"Counter\")", "\"Counter\").withPlayers(2)", "LAST_STEP = 1200", "LAST_STEP = -1"));
        user.useProcesses();
        List<String> threadsBefore = threads("arcade ");
        List<ProcessHandle> before = ProcessHandle.current().descendants().toList();

        try (Host host = user.host();
                Player ada = session(host, "Ada").play("counter");
                Player bob = session(host, "Bob");
                Background people = new Background()) {
            host.startMaintenance().join();
            bob.session.enter(ada.session.room(), Optional.of(Visitor.Role.SCREEN));
            bob.await("You are P2");
            try (Player cy = session(host, "Cy").play("counter")) {

                List<CompletableFuture<Player>> playing = Stream.of(ada, bob, cy)
                        .map(each -> people.call(
                                "person", () -> each.tap(Key.UP, Key.SPACE).pass(10)))
                        .toList();
                playing.forEach(CompletableFuture::join);
                Await.until("both runs' saves", () -> {
                    Stream.of(ada, bob, cy).forEach(each -> each.tap(Key.UP));
                    return user.stored("counter").size() == 2;
                });
                assertThat(runLocks()).isEqualTo(2);
                assertThat(threads("arcade ")).containsOnlyOnce("arcade store", "arcade verifier");
            }
            host.store().tables().join();
            assertThat(runLocks()).as("locks after another session has closed").isOne();

            bob.tap(Key.X).await("SCORE 2");
            RunRecord shared = user.awaitBest("counter", RunRecord::verified);
            assertThat(host.store().seats(shared.id()).join())
                    .extracting(Profile::name)
                    .containsExactly("Ada", "Bob");
        }

        assertThat(threads("arcade ")).isSubsetOf(threadsBefore);
        assertThat(ProcessHandle.current().descendants()).isSubsetOf(before);
    }

    @Test
    void pastTheLimitOfProcessesAGameIsRefusedAtOnceAndHalfIsKeptFromDemos() {
        try (GameLauncher launcher = new GameProcesses(Home.under(user.home), 64, 2)) {
            assertThat(launcher.hasSpareRoom()).isTrue();
            GameChannel first = launcher.open();
            assertThat(launcher.hasSpareRoom()).isFalse();
            launcher.open();
            Path jar = Arcade.STAGED.resolve("lib/snake.jar");

            assertThat(HeaderReader.inspect(launcher.open(), jar).refusals())
                    .singleElement()
                    .asString()
                    .contains("the limit of 2 games at once");

            first.close();
            assertThat(HeaderReader.inspect(launcher.open(), jar).plugins()).hasSize(1);
        }
    }
}
